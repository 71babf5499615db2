// ==========================
//   CELL
// ==========================
export class Cell {
    public current: boolean = false;
    public future: boolean = false;
    public adj: Cell[] = [];

    addAdj(c: Cell): void {
        this.adj.push(c);
    }

    getCurrent(): boolean {
        return this.current;
    }

    setCurrent(b: boolean): void {
        this.current = b;
    }

    setFuture(): void {
        let sum = 0;
        for (let k = 1; k < this.adj.length; k++) {
            if (this.adj[k].current) sum++;
        }
        if (this.current == true && sum == 2) this.future = true;
        else if (sum == 3) this.future = true;
        else this.future = false;
    }

    goToFuture(): void {
        this.current = this.future;
    }
}
