export class Cell {
    private current = false;
    private next = false;
    private around: Cell[] = [];

    get state(): boolean { return this.current; }
    set state(s: boolean) { this.current = s; }

    connect(cells: Cell[]): void {
        this.around = cells;
    }

    think(): void {
        let total = 0;
        this.around.forEach(a => { if (a.state) total++; });

        if (this.current && total < 2) {
            this.next = false; // 1. lonely
        } else if (this.current && total >= 3) {
            this.next = false; // 2. overpopulation
        } else if (!this.current && total == 3) {
            this.next = true; // 3. reproduction
        } else {
            this.next = this.current; // 4. no change
        }
    }

    change(): void {
        this.current = this.next;
    }
}
