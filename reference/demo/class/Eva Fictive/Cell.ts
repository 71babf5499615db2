export class Cell {
    private today: boolean = false;
    private tomorrow: boolean = false;
    private neighborList: Cell[] = [];

    public add(cell: Cell): void {
        this.neighborList.push(cell);
    }

    public getToday(): boolean {
        return this.today;
    }

    public setToday(b: boolean): void {
        this.today = b;
    }

    public forecast(): void {
        let num = 0;
        for (let k = 0; k < this.neighborList.length; k++) {
            if (this.neighborList[k].getToday()) {
                num++;
            }
        }
        if (num == 3) {
            this.tomorrow = true;
        } else if (num == 2 && this.today) {
            this.tomorrow = true;
        } else {
            this.tomorrow = false;
        }
    }

    public newDay(): void {
        this.today = this.tomorrow;
    }
}
