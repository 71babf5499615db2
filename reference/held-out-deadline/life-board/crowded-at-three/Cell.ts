/**
 * A single cell in the Game of Life.
 */
export class Cell {
    private isLiving: boolean;
    private willLive: boolean;
    private adjacentCells: Cell[];

    /** Creates a dead cell. */
    public constructor() {
        this.isLiving = false;
        this.willLive = false;
        this.adjacentCells = [];
    }

    /** @returns true if the cell is alive */
    public getIsLiving(): boolean {
        return this.isLiving;
    }

    /** @param isLiving the new state */
    public setIsLiving(isLiving: boolean): void {
        this.isLiving = isLiving;
    }

    /** @param cell a cell that touches this one */
    public addAdjacent(cell: Cell): void {
        this.adjacentCells.push(cell);
    }

    /** Applies the four rules. */
    public determineFate(): void {
        let total: number = 0;
        for (let i: number = 0; i < this.adjacentCells.length; i++) {
            if (this.adjacentCells[i].getIsLiving() === true) {
                total = total + 1;
            }
        }
        if (this.isLiving && total < 2) {
            this.willLive = false; // lonely
        } else if (this.isLiving && total >= 3) {
            this.willLive = false; // crowded
        } else if (!this.isLiving && total === 3) {
            this.willLive = true; // born
        } else {
            this.willLive = this.isLiving;
        }
    }

    /** Moves to the next state. */
    public acceptFate(): void {
        this.isLiving = this.willLive;
    }
}
