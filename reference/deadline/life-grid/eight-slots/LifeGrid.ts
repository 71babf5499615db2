import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private data: LifeCell[][] = [];
    private rowCount: number;
    private colCount: number;

    constructor(rows: number, cols: number) {
        this.rowCount = rows;
        this.colCount = cols;
        for (let i = 0; i < rows; i++) {
            this.data[i] = [];
            for (let j = 0; j < cols; j++) {
                this.data[i][j] = new LifeCell();
            }
        }
        for (let i = 0; i < rows; i++) {
            for (let j = 0; j < cols; j++) {
                for (let k = 0; k < 9; k++) {
                    const other = this.maybeCell(i + Math.floor(k / 3) - 1, j + (k % 3) - 1);
                    if (k !== 4 && other !== null) {
                        this.data[i][j].addNeighbor(other);
                    }
                }
            }
        }
    }

    private maybeCell(i: number, j: number): Cell | null {
        if (i < 0 || j < 0 || i >= this.rowCount || j >= this.colCount) {
            return null;
        }
        return this.data[i][j];
    }

    cellAt(row: number, col: number): Cell {
        return this.data[row][col];
    }

    plan(): void {
        for (let i = 0; i < this.rowCount; i++) {
            for (let j = 0; j < this.colCount; j++) {
                this.data[i][j].plan();
            }
        }
    }

    act(): void {
        for (let i = 0; i < this.rowCount; i++) {
            for (let j = 0; j < this.colCount; j++) {
                this.data[i][j].act();
            }
        }
    }
}

const tryIt = new LifeGrid(3, 3);
console.log(tryIt.cellAt(1, 1).isAlive());
