import { Cell } from "./Cell";

export class LifeBoard {

    private theBoard: Cell[][] = [];

    public constructor(w: number, h: number);
    public constructor(state: boolean[][]);
    public constructor(param: number | boolean[][], h = 0) {
        let rows: number = (typeof param == "number") ? h : param.length;
        let cols: number = (typeof param == "number") ? param : param[0].length;
        for (let r = 0; r < rows; r++) {
            this.theBoard[r] = new Array<Cell>(cols);
            for (let c = 0; c < cols; c++) {
                this.theBoard[r][c] = new Cell((typeof param == "number") ? false : param[r][c]);
            }
        } // end for
        for (let r = 0; r < rows; r++) {
            for (let c = 0; c < cols; c++) {
                for (let i = r - 1; i <= r + 1; i++) {
                    for (let j = c - 1; j <= c + 1; j++) {
                        if ((i >= 0) && (j >= 0) && (i < rows) && (j < cols) && !((i == r) && (j == c))) {
                            this.theBoard[r][c].add(this.theBoard[i][j]);
                        }
                    }
                }
            }
        } // end for
    } // end constructor

    public nextGeneration(): void {
        for (const row of this.theBoard) {
            for (const c of row) {
                c.determine();
            }
        }
        for (const row of this.theBoard) {
            for (const c of row) {
                c.update();
            }
        }
    } // end nextGeneration

    public setState(newState: boolean[][]): void {
        for (let r = 0; r < newState.length(); r++) {
            for (let c = 0; c < newState[r].length; c++) {
                this.theBoard[r][c].setValue(newState[r][c]);
            }
        }
    } // end setState

    public getState(currentState: boolean[][]): void {
        for (let r = 0; r < this.theBoard.length; r++) {
            for (let c = 0; c < this.theBoard[r].length; c++) {
                currentState[r][c] = this.theBoard[r][c].getValue();
            }
        }
    } // end getState

    public toggleState(r: number, c: number): void {
        if the cell at r, c is alive make it dead
        otherwise make it alive
    } // end toggleState

} // end class
