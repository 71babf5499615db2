import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private numRows: number;
    private numCols: number;
    private theCells: LifeCell[][];

    public constructor(rows: number, cols: number) {
        this.numRows = rows;
        this.numCols = cols;
        this.theCells = new Array(rows);
        for (let i: number = 0; i < rows; i++) {
            this.theCells[i] = new Array(cols);
            for (let j: number = 0; j < cols; j++) {
                this.theCells[i][j] = new LifeCell();
            }
        }
        for (let i: number = 0; i < rows; i++) {
            for (let j: number = 0; j < cols; j++) {
                this.setUpNeighbors(i, j);
            }
        }
    }

    private isValid(row: number, col: number): boolean {
        if (row < 0 || row > this.numRows) {
            return false;
        }
        if (col < 0 || col >= this.numCols) {
            return false;
        }
        return true;
    }

    private setUpNeighbors(row: number, col: number): void {
        for (let i: number = row - 1; i <= row + 1; i++) {
            for (let j: number = col - 1; j <= col + 1; j++) {
                if (this.isValid(i, j) && !(i == row && j == col)) {
                    this.theCells[row][col].addNeighbor(this.theCells[i][j]);
                }
            }
        }
    }

    public cellAt(row: number, col: number): Cell {
        return this.theCells[row][col];
    }

    public plan(): void {
        for (let i: number = 0; i < this.numRows; i++) {
            for (let j: number = 0; j < this.numCols; j++) {
                this.theCells[i][j].plan();
            }
        }
    }

    public act(): void {
        for (let i: number = 0; i < this.numRows; i++) {
            for (let j: number = 0; j < this.numCols; j++) {
                this.theCells[i][j].act();
            }
        }
    }
}
