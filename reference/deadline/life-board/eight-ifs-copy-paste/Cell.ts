export class Cell {
    private currentState: boolean;
    private nextState: boolean;
    private neighbors: Cell[];

    public constructor(startState: boolean) {
        this.currentState = startState;
        this.nextState = false;
        this.neighbors = [];
    }

    public getCurrentState(): boolean {
        return this.currentState;
    }

    public setCurrentState(s: boolean): void {
        this.currentState = s;
    }

    public addNeighbor(n: Cell): void {
        this.neighbors.push(n);
    }

    public calculateNextState(): void {
        let total: number = 0;
        for (let i: number = 0; i < this.neighbors.length; i++) {
            if (this.neighbors[i].getCurrentState() == true) {
                total = total + 1;
            }
        }
        if (total == 3) {
            this.nextState = true;
        } else if (total == 2) {
            this.nextState = this.currentState;
        } else {
            this.nextState = false;
        }
    }

    public updateState(): void {
        this.currentState = this.nextState;
    }
}
