export class Cell {
    private currentState: boolean;
    private nextState: boolean;
    private neighbors: Cell[];

    public constructor(currentState: boolean) {
        this.currentState = currentState;
        this.nextState = false;
        this.neighbors = new Array<Cell>();
    }

    public getCurrentState(): boolean {
        return this.currentState;
    }

    public setCurrentState(currentState: boolean): void {
        this.currentState = currentState;
    }

    public addNeighbor(other: Cell): void {
        this.neighbors.push(other);
    }

    public calculateNextState(): void {
        let count: number = 0;
        for (let i: number = 0; i < this.neighbors.length(); i++) {
            if (this.neighbors[i].getCurrentState() == true) {
                count++;
            }
        }
        if (this.currentState == true) {
            this.nextState = (count == 2 || count == 3);
        } else {
            this.nextState = (count == 3);
        }
    }

    public updateState(): void {
        this.currentState = this.nextState;
    }
}
