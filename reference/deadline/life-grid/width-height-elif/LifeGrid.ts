import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private width: number;
    private height: number;
    private map: Cell[][] = [];

    constructor(rows: number, cols: number) {
        this.width = rows;
        this.height = cols;

        for (let h = 0; h < this.height; h++) {
            this.map[h] = [];
            for (let w = 0; w < this.width; w++) {
                this.map[h][w] = new LifeCell();
            }
        }

        for (let h = 0; h < this.height; h++) {
            for (let w = 0; w < this.width; w++) {
                for (let step of [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]]) {
                    let h2 = h + step[0];
                    let w2 = w + step[1];
                    if (h2 > -1 && w2 > -1 && h2 < this.height && w2 < this.width) {
                        this.map[h][w].addNeighbor(this.map[h2][w2]);
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.map[row][col];
    }

    plan(): void {
        for (let strip of this.map) for (let one of strip) one.plan();
    }

    act(): void {
        for (let strip of this.map) for (let one of strip) one.act();
    }
}
