export class Cell {
    private state: boolean = false;
    private nextState: boolean = false;
    // N, NE, E, SE, S, SW, W, NW
    private around: (Cell | null)[] = [null, null, null, null, null, null, null, null];

    public getState(): boolean {
        return this.state;
    }

    public setState(value: boolean): void {
        this.state = value;
    }

    public flip(): void {
        if (this.state == true) {
            this.state = false;
        } else {
            this.state = true;
        }
    }

    public setNeighbour(slot: number, other: Cell): void {
        this.around[slot] = other;
    }

    public think(): void {
        let living = 0;
        for (const other of this.around) {
            if (other != null && other.getState() == true) {
                living = living + 1;
            }
        }
        if (this.state == true && living < 2) {
            this.nextState = false;
        } else if (this.state == true && living > 3) {
            this.nextState = false;
        } else if (this.state == false && living == 3) {
            this.nextState = true;
        } else {
            this.nextState = this.state;
        }
    }

    public change(): void {
        this.state = this.nextState;
    }
}
