import { Cell } from "./Cell";

export class LifeBoard {
    private board: Cell[][] = [];
    private rowCount = 0;
    private colCount = 0;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(arg: number | boolean[][], h = 0) {
        if (typeof arg === "number") {
            this.setUp(arg, h);
        } else {
            this.setUp(arg[0].length, arg.length);
        }
    }

    // one turn
    public nextGeneration(): void {
        const all = this.board.flat();
        for (const one of all) one.checkRules();
        for (const one of all) one.applyNext();
    }

    // array -> board
    public setState(newState: boolean[][]): void {
        newState.forEach((values, i) => {
            values.forEach((v, j) => {
                this.board[i][j].setAlive(v);
            });
        });
    }

    // board -> array
    public getState(currentState: boolean[][]): void {
        for (let i = 0; i < this.rowCount; i++) {
            for (let j = 0; j < this.colCount; j++) {
                if (this.board[i][j].isOn()) {
                    currentState[i][j] = true;
                } else {
                    currentState[i][j] = false;
                }
            }
        }
    }

    // flip one
    public toggleState(r: number, c: number): void {
        const picked = this.board[r][c];
        let was = picked.isOn();
        picked.setAlive(!was);
    }

    private setUp(wide: number, high: number): void {
        this.colCount = wide;
        this.rowCount = high;
        for (let i = 0; i < this.rowCount; i++) {
            const line: Cell[] = [];
            for (let j = 0; j < this.colCount; j++) {
                line.push(new Cell(false));
            }
            this.board.push(line);
        }
        this.linkCells();
    }

    // this part took ages
    private linkCells(): void {
        const DY = [-1, -1, -1, 0, 0, 1, 1, 1];
        const DX = [-1, 0, 1, -1, 1, -1, 0, 1];
        for (let i = 0; i < this.rowCount; i++) {
            for (let j = 0; j < this.colCount; j++) {
                for (let d = 0; d < 8; d++) {
                    const ny = i + DY[d];
                    const nx = j + DY[d];
                    if (ny < 0 || ny > this.rowCount - 1) continue;
                    if (nx < 0 || nx > this.colCount - 1) continue;
                    this.board[i][j].meet(this.board[ny][nx]);
                }
            }
        }
    }
}
