import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private box: Cell[][] = [];

    constructor(rows: number, cols: number) {
        let i = 0;
        while (i < rows) {
            this.box[i] = [];
            let j = 0;
            while (j < cols) {
                this.box[i][j] = new LifeCell();
                j++;
            }
            i++;
        }
        for (i = 0; i < rows; i++) {
            for (let j = 0; j < cols; j++) {
                let above = this.box[i - 1] || [];
                let here = this.box[i];
                let below = this.box[i + 1] || [];
                let eight = [above[j - 1], above[j], above[j + 1], here[j - 1], here[j + 1], below[j - 1], below[j], below[j + 1]];
                for (let e of eight) {
                    if (e != undefined) here[j].addNeighbor(e);
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.box[row][col];
    }

    plan(): void {
        for (let r of this.box) {
            for (let c of r) {
                c.plan();
            }
        }
    }

    act(): void {
        for (let r of this.box) {
            for (let c of r) {
                c.act();
            }
        }
    }
}
