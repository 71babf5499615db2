import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private mCells: Array<Array<Cell>>;

    public constructor(rows: number, cols: number) {
        this.mCells = new Array<Array<Cell>>(rows);
        for (let i = 0; i < rows; i++) {
            this.mCells[i] = new Array<Cell>(cols);
            for (let j = 0; j < cols; j++) {
                this.mCells[i][j] = new LifeCell();
            }
        }
        for (let i = 0; i < rows; i++) {
            for (let j = 0; j < cols; j++) {
                this.findNeighbors(i, j);
            }
        }
    }

    private findNeighbors(i: number, j: number): void {
        for (let a = i - 1; a <= i + 1; a++) {
            if (a < 0 || a >= this.mCells.length) continue;
            for (let b = j - 1; b <= j + 1; b++) {
                if (b < 0 || b >= this.mCells[0].length) continue;
                if (a != i || b != j) this.mCells[i][j].addNeighbor(this.mCells[a][b]);
            }
        }
    }

    public cellAt(row: number, col: number): Cell {
        // first row is index 0
        return this.mCells[row - 1][col - 1];
    }

    public plan(): void {
        this.mCells.forEach((row) => { row.forEach((c) => { c.plan(); }); });
    }

    public act(): void {
        this.mCells.forEach((row) => { row.forEach((c) => { c.act(); }); });
    }
}
