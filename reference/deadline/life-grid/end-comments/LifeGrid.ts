import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private arrCells: Cell[][] = [];
    private iRows: number;
    private iCols: number;

    constructor(rows: number, cols: number) {
        this.iRows = rows;
        this.iCols = cols;
        for (let r = 0; r < rows; r++) {
            this.arrCells[r] = [];
            for (let c = 0; c < cols; c++) {
                this.arrCells[r][c] = new LifeCell();
            } // end for
        } // end for
        for (let r = 0; r < rows; r++) {
            for (let c = 0; c < cols; c++) {
                this.pair(r, c, r, c + 1);
                this.pair(r, c, r + 1, c - 1);
                this.pair(r, c, r + 1, c);
                this.pair(r, c, r + 1, c + 1);
            } // end for
        } // end for
    } // end constructor

    private pair(r1: number, c1: number, r2: number, c2: number): void {
        if (r2 < this.iRows && c2 >= 0 && c2 < this.iCols) {
            this.arrCells[r1][c1].addNeighbor(this.arrCells[r2][c2]);
            this.arrCells[r2][c2].addNeighbor(this.arrCells[r1][c1]);
        } // end if
    } // end pair

    cellAt(row: number, col: number): Cell {
        return this.arrCells[row][col];
    } // end cellAt

    plan(): void {
        for (let r = 0; r < this.iRows; r++) {
            for (let c = 0; c < this.iCols; c++) {
                this.arrCells[r][c].plan();
            } // end for
        } // end for
    } // end plan

    act(): void {
        for (let r = 0; r < this.iRows; r++) {
            for (let c = 0; c < this.iCols; c++) {
                this.arrCells[r][c].plan();
                this.arrCells[r][c].act();
            } // end for
        } // end for
    } // end act
} // end class
