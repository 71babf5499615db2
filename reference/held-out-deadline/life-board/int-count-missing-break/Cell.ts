export class Cell {
    private myState: boolean = false;
    private myNextState: boolean = false;
    private myNeighbors: Cell[] = new Array(8);
    private myNeighborCount: number = 0;

    public isAlive(): boolean {
        return this.myState;
    }

    public setAlive(theState: boolean): void {
        this.myState = theState;
    }

    public addNeighbor(theCell: Cell): void {
        this.myNeighbors[this.myNeighborCount] = theCell;
        this.myNeighborCount++;
    }

    public computeNext(): void {
        int living = 0;
        for (let i = 0; i < this.myNeighborCount; i++) {
            if (this.myNeighbors[i].isAlive()) {
                living++;
            }
        }
        switch (living) {
            case 2:
                this.myNextState = this.myState;
            case 3:
                this.myNextState = true;
                break;
            default:
                this.myNextState = false;
                break;
        }
    } // end computeNext

    public updateState(): void {
        this.myState = this.myNextState;
    }
} // end class
