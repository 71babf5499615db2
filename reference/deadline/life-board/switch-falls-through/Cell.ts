export class Cell {
    private state: boolean = false;
    private nextState: boolean = false;
    private adjacent: Cell[] = [];
    private row: number;
    private col: number;

    constructor(row: number, col: number) {
        this.row = row;
        this.col = col;
    }

    public getValue(): boolean {
        return this.state;
    }

    public setValue(state: boolean): void {
        this.state = state;
    }

    public setAdjacent(cells: Cell[]): void {
        this.adjacent = cells;
    }

    public prepare(): void {
        const total = this.adjacent.filter((a) => a.getValue()).length;
        switch (total) {
            case 2:
                // stays how it is
                this.nextState = this.state;
            case 3:
                this.nextState = true;
                break;
            default:
                this.nextState = false;
        }
    }

    public advance(): void {
        this.state = this.nextState;
    }
}
