/**
 * Represents a single cell in the Game of Life.
 */
export class Cell {
    private currentState: boolean;
    private nextState: boolean;
    neighbors: Cell[];

    public constructor() {
        this.currentState = false;
        this.nextState = false;
        this.neighbors = new Array<Cell>();
    }

    public getCurrentState(): boolean {
        return this.currentState;
    }

    public setCurrentState(currentState: boolean): void {
        this.currentState = currentState;
    }

    public addNeighbor(neighbor: Cell): void {
        this.neighbors.push(neighbor);
    }

    public calculateNextState(): void {
        let count: number = 0;
        for (let i: number = 0; i < this.neighbors.length; i++) {
            if (this.neighbors[i].getCurrentState() == true) {
                count++;
            }
        }
        if (this.currentState == true) {
            if (count < 2 || count >= 3) {
                this.nextState = false;
            } else {
                this.nextState = true;
            }
        } else {
            this.nextState = (count == 3);
        }
    }

    public updateState(): void {
        this.currentState = this.nextState;
    }
}
