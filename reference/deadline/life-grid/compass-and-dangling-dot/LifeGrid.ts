import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private area: Cell[][] = [];

    constructor(rows: number, cols: number) {
        for (let r = 0; r < rows; r++) {
            this.area.push([]);
            for (let c = 0; c < cols; c++)
                this.area[r].push(new LifeCell());
        }

        for (let r = 0; r < rows; r++) {
            for (let c = 0; c < cols; c++) {
                const here = this.area[r][c];
                this.join(here, r - 1, c);     // N
                this.join(here, r - 1, c + 1); // NE
                this.join(here, r, c + 1);     // E
                this.join(here, r + 1, c + 1); // SE
                this.join(here, r + 1, c);     // S
                this.join(here, r, c - 1);     // W
                this.join(here, r - 1, c - 1); // NW
            }
        }
    }

    private join(here: Cell, r: number, c: number): void {
        if (r >= 0 && r < this.area.length && c >= 0 && c < this.area[0].length)
            here.addNeighbor(this.area[r][c]);
    }

    cellAt(row: number, col: number): Cell {
        return this.area[row][col];
    }

    plan(): void {
        for (let r = 0; r < this.area.length; r++) {
            this.area[r].forEach(cell => cell.
        }
    }

    act(): void {
        for (let r = 0; r < this.area.length; r++) {
            this.area[r].forEach(cell => cell.act());
        }
    }
}
