export class Cell {
    private mAlive: boolean;
    private mNext: boolean = false;
    private mNeighbours: Cell[] = [];

    constructor(alive: boolean) {
        this.mAlive = alive;
    }

    copy(): Cell {
        return new Cell(this.mAlive);
    }

    isAlive(): boolean {
        return this.mAlive;
    }

    setAlive(alive: boolean): void {
        this.mAlive = alive;
    }

    addNeighbour(other: Cell): void {
        // copy to avoid a privacy leak
        this.mNeighbours.push(other.copy());
    }

    evaluateRules(): void {
        let total = 0;
        for (const n of this.mNeighbours) {
            total = n.isAlive() ? total + 1 : total;
        }
        this.mNext = this.mAlive ? (total == 2 || total == 3) : (total == 3);
    }

    commitRules(): void {
        this.mAlive = this.mNext;
    }
}
