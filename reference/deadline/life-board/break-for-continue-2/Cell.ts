export class Cell {
    private status: boolean;
    private newStatus: boolean = false;
    private myNeighbors: Cell[] = [];

    constructor(status: boolean) {
        this.status = status;
    }

    // getter
    getStatus(): boolean {
        return this.status;
    }

    // setter
    setStatus(status: boolean): void {
        status = status;
    }

    // switch it
    switchStatus(): void {
        !this.status;
    }

    giveNeighbor(n: Cell): void {
        this.myNeighbors[this.myNeighbors.length] = n;
    }

    // the rules
    runRules(): void {
        let counter = 0;
        for (let n of this.myNeighbors) {
            if (n.getStatus()) { counter++; }
        }
        if (counter == 3) { this.newStatus = true; }
        else if (counter == 2) { this.newStatus = this.status; }
        else { this.newStatus = false; }
    }

    refresh(): void {
        this.status = this.newStatus;
    }
}
