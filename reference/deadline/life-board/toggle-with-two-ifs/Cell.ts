export class Cell {
    private living = false;
    private livingNext = false;
    private friends: Array<Cell> = new Array<Cell>();

    revive() {
        this.living = true;
    }

    kill() {
        this.living = false;
    }

    isLiving() {
        return this.living;
    }

    befriend(cell: Cell) {
        this.friends.push(cell);
    }

    decide() {
        let total = 0;
        for (const f of this.friends) {
            if (f.isLiving()) total += 1;
        }
        this.livingNext = false;
        if (this.living && total >= 2 && total <= 3) this.livingNext = true;
        if (!this.living && total === 3) this.livingNext = true;
    }

    apply() {
        this.living = this.livingNext;
    }
}
