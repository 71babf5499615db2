// Cell class
export class Cell {
    private state: boolean = false;
    private nextState: boolean = false;
    private neighbors: Cell[] = [];
    private count: number = 0;
    private row: number;
    private col: number;

    constructor(row: number, col: number) {
        this.row = row;
        this.col = col;
    }

    public getState(): boolean {
        return this.state;
    }

    public setState(s: boolean): void {
        this.state = s;
    }

    public findNeighbors(board: Cell[][]): void {
        for (let i = this.row - 1; i < this.row + 2; i++) {
            for (let j = this.col - 1; j < this.col + 2; j++) {
                if (i >= 0 && i < board.length && j >= 0 && j < board[0].length && board[i][j] != this) {
                    this.neighbors.push(board[i][j]);
                }
            }
        }
    }

    public calcNext(): void {
        for (let i = 0; i < this.neighbors.length; i++) {
            if (this.neighbors[i].getState() == true) {
                this.count++;
            }
        }
        if (this.state == true) {
            this.nextState = this.count == 2 || this.count == 3;
        } else {
            this.nextState = this.count == 3;
        }
    }

    public goNext(): void {
        this.state = this.nextState;
    }
}
