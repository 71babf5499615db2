import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private grid: Cell[][] = [];

    constructor(rows: number, cols: number) {
        var i, j;
        for (i = 0; i < rows; i++) {
            this.grid[i] = [];
            for (j = 0; j < cols; j++) this.grid[i][j] = new LifeCell();
        }
        for (i = 0; i < rows; i++) {
            for (j = 0; j < cols; j++) {
                for (var di = -1; di <= 1; di++) {
                    for (var dj = -1; dj <= 1; dj++) {
                        var ok = i + di >= 0 && i + di < rows && j + dj >= 0 && j + dj < cols;
                        var notMe = di != 0 && dj != 0;
                        if (ok && notMe) this.grid[i][j].addNeighbor(this.grid[i + di][j + dj]);
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.grid[row][col];
    }

    plan(): void {
        this.grid.forEach(function (row, i) {
            for (var j = 0; j < row.length; j++) {
                this.cellAt(i, j).plan();
            }
        });
    }

    act(): void {
        this.grid.forEach(function (row) {
            row.forEach(function (cell) {
                cell.act();
            });
        });
    }
}
