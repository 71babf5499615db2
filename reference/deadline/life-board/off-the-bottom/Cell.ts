export class Cell {
    private living: boolean;
    private newStatus: boolean;
    private others: Cell[];

    constructor() {
        this.living = false;
        this.newStatus = false;
        this.others = [];
    }

    // getter
    isAlive() {
        return this.living;
    }

    // the board calls this
    addNeighbor(cell: Cell) {
        this.others.push(cell);
        // console.log(this.others.length);
    }

    setCurrent(newValue: boolean): void {
        this.living = newValue;
        this.newStatus = newValue;
    }

    prepare(): void {
        let total = 0;
        for (let k = 0; k < this.others.length; k++) {
            if (this.others[k].isAlive()) {
                total++;
            }
        }

        if (this.living && total < 2) {
            // lonely
            this.newStatus = false;
        } else if (this.living && total > 3) {
            // too crowded
            this.newStatus = false;
        } else if (!this.living && total === 3) {
            // born
            this.newStatus = true;
        } else {
            this.newStatus = this.living;
        }
    }

    // only call after everyone has done prepare
    update() {
        this.living = this.newStatus;
    }
}
