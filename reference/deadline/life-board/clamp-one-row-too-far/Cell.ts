export class Cell {
    private isOn = false;
    private willBeOn = false;
    private around: Cell[] = [];

    public getOn(): boolean {
        return this.isOn;
    }

    public setOn(on: boolean): void {
        this.isOn = on;
    }

    public meet(cell: Cell): void {
        if (cell !== this) {
            this.around.push(cell);
        }
    }

    public prepare(): void {
        const on = this.around.filter(x => x.getOn()).length;
        this.willBeOn = on === 3 || (this.isOn && on === 2);
    }

    public finish(): void {
        this.isOn = this.willBeOn;
    }
}
