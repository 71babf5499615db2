export class Cell {
    private state: boolean = false;
    private planned: boolean = false;
    private links: Cell[] = [];

    // if I am your neighbour then you are mine
    connect(that: Cell): void {
        this.links.push(that);
        that.links.push(this);
    }

    value(): boolean {
        return this.state;
    }

    store(v: boolean): void {
        this.state = v;
    }

    phaseOne(): void {
        let sum = 0;
        for (let q = 0; q < this.links.length; q++) {
            sum += this.links[q].value() ? 1 : 0;
        }
        if (sum < 2 || sum > 3) {
            this.planned = false;
            return;
        }
        this.planned = this.state || sum === 3;
    }

    phaseTwo(): void {
        this.state = this.planned;
    }
}
