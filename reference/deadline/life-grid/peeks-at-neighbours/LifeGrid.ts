import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private lifeCells: LifeCell[][] = [];

    constructor(rows: number, cols: number) {
        while (this.lifeCells.length < rows) {
            const line: LifeCell[] = [];
            while (line.length < cols) {
                line.push(new LifeCell());
            }
            this.lifeCells.push(line);
        }

        const dRow = [-1, -1, -1, 0, 0, 1, 1, 1];
        const dCol = [-1, 0, 1, -1, 1, -1, 0, 1];
        for (let i = 0; i < rows; i++) {
            for (let j = 0; j < cols; j++) {
                for (let k = 0; k < 8; k++) {
                    const i2 = i + dRow[k];
                    const j2 = j + dCol[k];
                    if (i2 < 0 || j2 < 0 || i2 >= rows || j2 >= cols) {
                        continue;
                    }
                    this.lifeCells[i][j].addNeighbor(this.lifeCells[i2][j2]);
                    this.lifeCells[i2][j2].addNeighbor(this.lifeCells[i][j]);
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.lifeCells[row][col];
    }

    plan(): void {
        this.lifeCells.forEach(function (line) {
            line.forEach(function (lc) {
                lc.plan();
            });
        });
    }

    act(): void {
        this.lifeCells.forEach(function (line) {
            line.forEach(function (lc) {
                lc.act();
            });
        });
    }
}
