import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private data: Cell[][] = [];

    constructor(rows: number, cols: number) {
        var r, c;
        var oneRow: Cell[] = [];
        for (r = 0; r < rows; r++) {
            for (c = 0; c < cols; c++) {
                oneRow[c] = new LifeCell();
            }
            this.data.push(oneRow);
        }
        for (r = 0; r < rows; r++) {
            for (c = 0; c < cols; c++) {
                for (var dr = -1; dr <= 1; dr++) {
                    for (var dc = -1; dc <= 1; dc++) {
                        var line = this.data[r + dr];
                        if ((dr || dc) && line && line[c + dc]) {
                            this.data[r][c].addNeighbor(line[c + dc]);
                        }
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.data[row][col];
    }

    plan(): void {
        this.data.forEach(function (line) {
            line.forEach(function (cell) { cell.plan(); });
        });
    }

    act(): void {
        this.data.forEach(function (line) {
            line.forEach(function (cell) { cell.act(); });
        });
    }
}
