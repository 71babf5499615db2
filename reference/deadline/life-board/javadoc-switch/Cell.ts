/**
 * Represents a single cell.
 */
export class Cell {
    currentState: boolean;
    nextState: boolean;
    neighbors: Cell[];

    public constructor() {
        this.currentState = false;
        this.nextState = false;
        this.neighbors = new Array<Cell>();
    }

    /** @return the current state */
    public getCurrentState(): boolean {
        return this.currentState;
    }

    /** @param value the new state */
    public setCurrentState(value: boolean): void {
        this.currentState = value;
    }

    /** @param other the cell to add */
    public addNeighbor(other: Cell): void {
        this.neighbors.push(other);
    }

    public calculateNextState(): void {
        let total: number = 0;
        for (let i: number = 0; i < this.neighbors.length; i++) {
            if (this.neighbors[i].getCurrentState()) {
                total++;
            }
        }
        switch (total) {
            case 3:
                this.nextState = true;
                break;
            case 2:
                this.nextState = this.currentState;
            default:
                this.nextState = false;
        }
    }

    public applyNextState(): void {
        this.currentState = this.nextState;
    }
}
