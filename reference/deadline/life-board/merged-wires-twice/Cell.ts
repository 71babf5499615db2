export class Cell {
    private current: boolean = false;
    private next: boolean = false;
    neighbors: Cell[] = [];

    public getCurrent(): boolean {
        return this.current;
    }

    public setCurrent(current: boolean): void {
        this.current = current;
    }

    public addNeighbor(n: Cell): void {
        this.neighbors.push(n);
    }

    public calculate(): void {
        let living = 0;
        for (let i = 0; i < this.neighbors.length; i++) {
            if (this.neighbors[i].getCurrent()) {
                living += 1;
            }
        }
        if (this.current) {
            this.next = living == 2 || living == 3;
        } else {
            this.next = living == 3;
        }
    }

    public advance(): void {
        this.current = this.next;
    }
}
