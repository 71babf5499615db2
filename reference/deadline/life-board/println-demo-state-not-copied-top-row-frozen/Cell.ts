export class Cell {
    private populated: boolean = false;
    private populatedNext: boolean = false;
    private adjacent: Cell[] = new Array(8);
    private used: number = 0;

    public isPopulated(): boolean {
        return this.populated;
    }

    public setPopulated(p: boolean): void {
        this.populated = p;
    }

    public addAdjacent(c: Cell): void {
        this.adjacent[this.used] = c;
        this.used++;
    }

    public phaseOne(): void {
        let pop: number = 0;
        for (let i = 0; i < this.used; i++) {
            if (this.adjacent[i].isPopulated()) {
                pop++;
            }
        }
        if (this.populated) {
            this.populatedNext = !(pop < 2 || pop > 3);
        } else {
            this.populatedNext = pop == 3;
        }
    }

    public phaseTwo(): void {
        this.populated = this.populatedNext;
    }
}
