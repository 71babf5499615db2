import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const compass = { N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] };

export class LifeGrid implements Grid {
    private area: Cell[][] = [];

    constructor(rows: number, cols: number) {
        for (let r = 0; r < rows; r++) {
            this.area[r] = [];
            for (let c = 0; c < cols; c++) {
                this.area[r].push(new LifeCell());
            }
        }
        for (let r = 0; r < rows; r++) {
            for (let c = 0; c < cols; c++) {
                this.lookAround(r, c);
            }
        }
    }

    private lookAround(r: number, c: number) {
        for (const [down, across] of Object.values(compass)) {
            const line = this.area[r + down];
            if (line !== undefined && line[c + across] !== undefined) {
                this.area[r][c].addNeighbor(line[c + across]);
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.area[row][col];
    }

    plan(): void {
        for (const line of this.area) {
            for (const cell of line) { cell.plan(); }
        }
    }

    act(): void {
        for (const line of this.area) {
            for (const cell of line) { cell.act(); }
        }
    }
}
