/**
 * One square of the board. You choose its constructor and its methods.
 */
export class Cell {
    private isOn: boolean;
    private newStatus: boolean;
    private adjacent: Cell[];

    constructor() {
        this.isOn = false;
        this.newStatus = false;
        this.adjacent = [];
    }

    // setter
    setCurrent(b: boolean) {
        this.isOn = b;
    }

    // getter
    isAlive() {
        return this.isOn;
    }

    // the board calls this
    attach(cell: Cell) {
        this.adjacent.push(cell);
        // console.log(this.adjacent.length);
    }

    think(): void {
        let count = 0;
        for (const other of this.adjacent) {
            if (other.isAlive === true) {
                count++;
            }
        }

        if (this.isOn && count < 2) {
            // lonely
            this.newStatus = false;
        }
        else if (this.isOn && count > 3) {
            // too crowded
            this.newStatus = false;
        }
        else if (!this.isOn && count === 3) {
            // born
            this.newStatus = true;
        }
        else {
            this.newStatus = this.isOn;
        }
    }

    tick(): void {
        this.isOn = this.newStatus;
    }
}
