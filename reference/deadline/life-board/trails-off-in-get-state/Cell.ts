export class Cell {
    // 1. fields
    private cellState: boolean = false;
    private cellNext: boolean = false;
    private cellNeighbours: Cell[] = [];

    // 2. getters and setters
    isAlive(): boolean {
        return this.cellState;
    }
    setAlive(x: boolean): void {
        this.cellState = x;
    }
    addNeighbour(x: Cell): void {
        this.cellNeighbours.push(x);
    }

    // 3. the rules
    getReady(): void {
        let living: Cell[] = [];
        for (let x of this.cellNeighbours) {
            if (x.isAlive()) living.push(x);
        }
        if (living.length === 3) {
            this.cellNext = true;
        } else if (living.length === 2) {
            this.cellNext = this.cellState;
        } else {
            this.cellNext = false;
        }
    }
    goNext(): void {
        this.cellState = this.cellNext;
    }
}
