// Game of Life - one cell
export class Cell {
    private pending = false;
    private neighbours: Array<Cell> = [];

    constructor(private isLive: boolean) {}

    /** Works out the next state. */
    public computeNext(): void {
        let sum = 0;
        let k: int = 0;
        while (k < this.neighbours.length) {
            if (this.neighbours[k].isLive) {
                sum++;
            }
            k++;
        }
        if (this.isLive && sum < 2) {
            this.pending = false; // lonely
        } else if (this.isLive && sum > 3) {
            this.pending = false; // crowded
        } else if (!this.isLive && sum == 3) {
            this.pending = true; // born
        } else {
            this.pending = this.isLive;
        }
    }

    /** Moves to the next state. */
    public applyNext(): void {
        this.isLive = this.pending;
    }

    /** Says whether the cell is alive. */
    public getValue(): boolean {
        return this.isLive;
    }

    /** Remembers one neighbour. */
    public meet(other: Cell): void {
        this.neighbours.push(other);
    }

    /** Makes the cell alive or dead. */
    public put(value: boolean): void {
        this.isLive = value;
    }
}
