import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    width: number;
    height: number;
    private pixels: Cell[][] = [];

    constructor(rows: number, cols: number) {
        this.width = rows;
        this.height = cols;
        for (let y = 0; y < this.height; y++) {
            this.pixels[y] = [];
            for (let x = 0; x < this.width; x++) this.pixels[y][x] = new LifeCell();
        }
        for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) this.setup(y, x);
    }

    private setup(y: number, x: number) {
        for (let j = y - 1; j <= y + 1; j++) {
            if (j == -1 || j == this.height) continue;
            for (let i = x - 1; i <= x + 1; i++) {
                if (i == -1 || i == this.width) continue;
                if (i != x || j != y) this.pixels[y][x].addNeighbor(this.pixels[j][i]);
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.pixels[row][col];
    }

    plan(): void {
        for (let p of this.pixels.flat()) p.plan();
    }

    act(): void {
        for (let p of this.pixels.flat()) p.act();
    }
}
