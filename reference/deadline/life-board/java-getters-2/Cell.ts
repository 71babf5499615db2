/**
 * A single cell in the Game of Life.
 */
export class Cell {
    private currentState: boolean;
    private nextState: boolean;
    neighbors: Cell[];

    public constructor() {
        this.currentState = false;
        this.nextState = false;
        this.neighbors = [];
    }

    public getCurrentState(): boolean {
        return this.currentState;
    }

    public setCurrentState(value: boolean): void {
        this.currentState = value;
    }

    public addNeighbor(other: Cell): void {
        this.neighbors.push(other);
    }

    public calculateNextState(): void {
        let total: number = 0;
        for (let i: number = 0; i < this.neighbors.length; i++) {
            if (this.neighbors[i].getCurrentState() == true) {
                total++;
            }
        }
        if (this.currentState == true) {
            this.nextState = total == 2 || total == 3;
        } else {
            this.nextState = total >= 3;
        }
    }

    public updateState(): void {
        this.currentState = this.nextState;
    }
}
