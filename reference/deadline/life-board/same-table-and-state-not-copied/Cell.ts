/** One square of the board. */
export class Cell {
    private pending = false;
    private friends: Array<Cell> = [];

    constructor(private on: boolean) {}

    // setter
    public setAlive(value: boolean): void {
        this.on = value;
    }

    // the board calls this
    public meet(other: Cell): void {
        this.friends.push(other);
    }

    // getter
    public isOn(): boolean {
        return this.on;
    }

    // rules from the handout
    public checkRules(): void {
        const numAlive = this.getLiveCount();
        this.pending = false;
        if (this.on == true && numAlive > 1 && numAlive < 3) {
            this.pending = true;
        }
        if (this.on == false && numAlive == 3) {
            this.pending = true;
        }
    }

    // step 2
    public applyNext(): void {
        this.on = this.pending;
    }

    private getLiveCount(): number {
        let numAlive = 0;
        for (const other of this.friends) {
            if (other.isOn()) {
                numAlive++;
            }
        }
        return numAlive;
    }
}
