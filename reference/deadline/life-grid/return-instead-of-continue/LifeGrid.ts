import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private spots: Cell[][] = [];

    constructor(rows: number, cols: number) {
        this.build(rows, cols);
        for (let r = 0; r < rows; r++) {
            for (let c = 0; c < cols; c++) {
                this.connect(r, c);
            }
        }
    }

    private build(rows: number, cols: number) {
        for (let r = 0; r < rows; r++) {
            this.spots.push(Array.from({ length: cols }, () => new LifeCell()));
        }
    }

    private inside(r: number, c: number) {
        return r >= 0 && c >= 0 && r < this.spots.length && c < this.spots[0].length;
    }

    private connect(r: number, c: number) {
        for (let i = r - 1; i <= r + 1; i++) {
            for (let j = c - 1; j <= c + 1; j++) {
                if (i == r && j == c) return; // skip myself
                if (this.inside(i, j)) this.spots[r][c].addNeighbor(this.spots[i][j]);
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.spots[row][col];
    }

    plan(): void {
        for (const s of this.spots.flat()) s.plan();
    }

    act(): void {
        for (const s of this.spots.flat()) s.act();
    }
}
