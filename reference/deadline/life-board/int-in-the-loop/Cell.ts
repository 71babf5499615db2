/**
 * Represents a single cell.
 */
export class Cell {
    private state: boolean = false;
    private newState: boolean = false;
    private neighborArray: Cell[] = [];

    /** @return true if alive */
    public isAlive(): boolean { return this.state; }

    /** @param state the state to set */
    public setAlive(state: boolean): void { this.state = state; }

    /** @param c the neighbor to add */
    public register(c: Cell): void { this.neighborArray.push(c); }

    /** Applies the rules. */
    public determineFate(): void {
        int sum = 0;
        for (const c of this.neighborArray) {
            if (c.isAlive()) {
                sum++;
            }
        }
        if (this.state) {
            this.newState = !(sum < 2 || sum > 3);
        } else {
            this.newState = sum == 3;
        }
    }

    /** Moves to the new state. */
    public acceptFate(): void { this.state = this.newState; }
}
