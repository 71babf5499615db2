import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private g: Cell[][] = [];

    constructor(rows: number, cols: number) {
        for (let r = 0; r < rows; r++) {
            let temp: Cell[] = [];
            for (let c = 0; c < cols; c++) {
                temp.push(new LifeCell());
            }
            this.g.push(temp);
        }
        for (let r = 0; r < rows; r++) {
            for (let c = 0; c < cols; c++) {
                this.tryAdd(r, c, r - 1, c - 1);
                this.tryAdd(r, c, r - 1, c);
                this.tryAdd(r, c, r - 1, c + 1);
                this.tryAdd(r, c, r, c - 1);
                this.tryAdd(r, c, r, c + 1);
                this.tryAdd(r, c, r + 1, c - 1);
                this.tryAdd(r, c, r + 1, c);
                this.tryAdd(r, c, r + 1, c + 1);
            }
        }
    }

    private tryAdd(r: number, c: number, r2: number, c2: number) {
        if (this.g[r2] && this.g[r2][c2]) {
            this.g[r][c].addNeighbor(this.g[r2][c2]);
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.g[row][col];
    }

    plan(): void {
        for (let r = 0; r < this.g.length; r++) {
            for (let c = 0; c < this.g[r].length; c++) {
                this.g[r][c].plan();
            }
        }
    }

    act(): void {
        for (let r = 0; r < this.g.length; r++) {
            for (let c = 0; c < this.
        }
    }
}
