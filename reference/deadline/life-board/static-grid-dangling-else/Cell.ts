const MIN = 2;
const MAX = 3;

export class Cell {
    private alive = false;
    private later = false;
    private group: Cell[] = [];

    include(c: Cell) { this.group.push(c); }
    status() { return this.alive; }
    force(v: boolean) { this.alive = v; }

    judge() {
        let n = 0;
        for (let c of this.group)
            if (c.alive)
                n++;

        this.later = false;
        if (this.alive)
            if (n >= MIN && n <= MAX)
                this.later = true;
        else if (n == MAX)
            this.later = true;
    }

    roll() { this.alive = this.later; }
}
