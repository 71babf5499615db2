import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private field: LifeCell[][] = [];

    constructor(rows: number, cols: number) {
        this.field = Array.from(Array(rows), () => Array.from(Array(cols), () => new LifeCell()));
        const dRow = [-1, -1, -1, 0, 0, 1, 1, 1];
        const dCol = [-1, 0, 1, -1, 1, -1, 0, 1];
        for (let i = 0; i < rows; i++) {
            for (let j = 0; j < cols; j++) {
                for (let d = 0; d < 8; d++) {
                    const other = this.field[i + dRow[d]]?.[j + dCol[d]];
                    if (other) {
                        this.field[i][j].addNeighbor(other);
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.field[row][col];
    }

    plan(): void {
        for (const one of this.field.flat()) {
            one.plan();
        }
    }

    act(): void {
        for (const one of this.field.flat()) {
            one.act();
        }
    }
}
