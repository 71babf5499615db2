import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private arr: Cell[][] = [];
    private h: number;
    private w: number;

    constructor(rows: number, cols: number) {
        var i, j;

        this.h = rows;
        this.w = cols;
        i = 0;
        while (i < rows) {
            this.arr[i] = [];
            j = 0;
            while (j < cols) this.arr[i][j++] = new LifeCell();
            i++;
        }
        i = 0;
        while (i < rows) {
            j = 0;
            while (j < cols) this.hook(i, j++);
            i++;
        }
    }

    /* hook up one cell */
    private hook(i: number, j: number): void {
        var a = i - 1, b;

        while (a <= i + 1) {
            b = j - 1;
            while (b <= j + 1) {
                if (a >= 0 && b >= 0 && a < this.h && b < this.w && !(a == i && b == j))
                    this.arr[i][j].addNeighbor(this.arr[a][b]);
                b++;
            }
            a++;
        }
    }

    cellAt(row: number, col: number): Cell { return (this.arr[row][col]); }

    plan(): void {
        var i = 0, j = 0;

        while (i < this.h) {
            j = 0;
            while (j < this.w) this.arr[i][j++].plan();
            i++;
        }
    }

    act(): void {
        var i = 0, j = 0;

        while (i < this.h) {
            while (j < this.w) this.arr[i][j++].act();
            i++;
        }
    }
}
