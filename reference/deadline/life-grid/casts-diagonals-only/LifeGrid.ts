import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private matrix: Array<Array<Cell>>;
    private numRows: number;
    private numCols: number;

    public constructor(rows: number, cols: number) {
        this.numRows = rows;
        this.numCols = cols;
        this.matrix = new Array<Array<Cell>>(rows);
        for (let i: number = 0; i < rows; i++) {
            this.matrix[i] = new Array<Cell>(cols);
            for (let j: number = 0; j < cols; j++) {
                this.matrix[i][j] = new LifeCell();
            }
        }
        for (let i: number = 0; i < rows; i++) {
            for (let j: number = 0; j < cols; j++) {
                this.registerNeighbors(i, j);
            }
        }
    }

    private registerNeighbors(i: number, j: number): void {
        for (let di: number = -1; di <= 1; di++) {
            for (let dj: number = -1; dj <= 1; dj++) {
                if (di == 0 || dj == 0) {
                    continue; // not myself
                }
                if (i + di >= 0 && i + di < this.numRows && j + dj >= 0 && j + dj < this.numCols) {
                    this.matrix[i][j].addNeighbor(this.matrix[i + di][j + dj]);
                }
            }
        }
    }

    public cellAt(row: number, col: number): Cell {
        return (this.matrix[row][col]);
    }

    public plan(): void {
        for (let i: number = 0; i < this.numRows; i++) {
            for (let j: number = 0; j < this.numCols; j++) {
                this.matrix[i][j].plan();
            }
        }
    }

    public act(): void {
        for (let i: number = 0; i < this.numRows; i++) {
            for (let j: number = 0; j < this.numCols; j++) {
                this.matrix[i][j].act();
            }
        }
    }
} // end class
