import { Cell } from "./Cell";

/**
 * Represents the board.
 */
export class LifeBoard {
    private theCells: Cell[][];
    private numRows: number;
    private numCols: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(param: number | boolean[][], h = 0) {
        this.numRows = (param instanceof Array) ? param.length : h;
        this.numCols = (param instanceof Array) ? param[0].length : param;
        this.theCells = new Array(this.numRows);
        for (let row = 0; row < this.numRows; row++) {
            this.theCells[row] = new Array(this.numCols);
            for (let col = 0; col < this.numCols; col++) {
                this.theCells[row][col] = new Cell();
            }
        }
        for (let row = 0; row < this.numRows; row++) {
            for (let col = 0; col < this.numCols; col++) {
                this.findNeighbors(row, col);
            }
        }
        if (param instanceof Array) {
            this.setState(param);
        }
    }

    private findNeighbors(row: number, col: number): void {
        const top = Math.max(row - 1, 0);
        const bottom = Math.min(row + 1, this.numRows - 1);
        const left = Math.max(col - 1, 0);
        const right = Math.min(col + 1, this.numCols - 1);
        for (let i = top; i <= bottom; i++) {
            for (let j = left; j <= right; j++) {
                this.theCells[row][col].register(this.theCells[i][j]);
            }
        }
    }

    public nextGeneration(): void {
        for (const row of this.theCells) { for (const c of row) { c.determineFate(); } }
        for (const row of this.theCells) { for (const c of row) { c.acceptFate(); } }
    }

    public setState(newState: boolean[][]): void {
        for (let row = 0; row < this.numRows; row++) {
            for (let col = 0; col < this.numCols; col++) {
                this.theCells[row][col].setAlive(newState[row][col]);
            }
        }
    }

    public getState(currentState: boolean[][]): void {
        for (let row = 0; row < this.numRows; row++) {
            for (let col = 0; col < this.numCols; col++) {
                currentState[row][col] = this.theCells[row][col].isAlive();
            }
        }
    }

    public toggleState(r: number, c: number): void {
        this.theCells[r][c].setAlive(!this.theCells[r][c].isAlive());
    }
}
