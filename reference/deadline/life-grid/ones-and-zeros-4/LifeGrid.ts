import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private buf: Cell[][] = [];
    private m: number;
    private n: number;

    constructor(rows: number, cols: number) {
        var i, j, k;

        this.m = rows;
        this.n = cols;
        for (i = 0; i < rows; ++i) {
            this.buf[i] = [];
            for (j = 0; j < cols; ++j)
                this.buf[i][j] = new LifeCell();
        }
        for (i = 0; i < rows; ++i)
            for (j = 0; j < cols; ++j)
                for (k = 0; k < 9; ++k) {   /* 3x3 block, 4 is the centre */
                    var p = i + Math.floor(k / 3) - 1;
                    var q = j + k % 3 - 1;
                    if (k != 4 && p >= 0 && p < rows && q >= 0 && q < cols)
                        this.buf[i][j].addNeighbor(this.buf[p][q]);
                }
    }

    cellAt(row: number, col: number): Cell {
        return this.buf[row][col];
    }

    plan(): void {
        var i = 0;
        while (i < this.m) {
            var j = 0;
            while (j < this.n)
                this.buf[i][j++].plan();
            i++;
        }
    }

    act(): void {
        var i = 0, j = 0;
        while (i < this.m) {
            while (j < this.n)
                this.buf[i][j++].act();
            i++;
        }
    }
}
