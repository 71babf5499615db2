// Cell class

export class Cell {
    private neighbours: Cell[] = [];
    private current: boolean;
    private future: boolean;

    constructor(start: boolean = false) {
        this.current = start;
        this.future = start;
    }

    setCurrent(value: boolean): void {
        this.current = value;
    }

    // getter
    amIAlive() {
        return this.current;
    }

    addNeighbour(toAdd: Cell): void {
        const end = this.neighbours.length;
        this.neighbours[end] = toAdd;
    }

    private countLive(): number {
        let num = 0;
        this.neighbours.forEach((nb) => {
            if (nb.amIAlive()) {
                num++;
            }
        });
        return num;
    }

    calcNext(): void {
        const num = this.countLive();
        if (this.current) {
            if (num >= 2) {
                this.future = true;
            } else {
                this.future = false;
            }
        } else {
            if (num == 3) {
                this.future = true;
            } else {
                this.future = false;
            }
        }
    }

    // only call after everyone has done calcNext
    commit() {
        this.current = this.future;
    }
}
