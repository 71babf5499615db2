// one square of the game
export class Cell {
    private current: boolean;
    private future: boolean;
    private adjacent: Cell[];

    constructor() {
        this.current = false;
        this.future = false;
        this.adjacent = [];
    }

    isAlive(): boolean {
        if (this.current == true) {
            return true;
        }
        return false;
    }

    makeState(newValue: boolean): void {
        this.current = newValue;
    }

    link(cell: Cell): void {
        this.adjacent.push(cell);
    }

    plan(): void {
        const allowed = this.current ? [2, 3] : [3];
        this.future = allowed.includes(this.aliveAround());
    }

    private aliveAround() {
        var total = 0;
        for (var i = 0; i < this.adjacent.length; i++) {
            total = total + (this.adjacent[i].isAlive() ? 1 : 0);
        }
        return total;
    }

    // only call this after plan
    update() {
        this.makeState(this.future);
    }
}
