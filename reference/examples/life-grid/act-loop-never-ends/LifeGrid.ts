import { Cell } from './Cell';
import { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private _rows: Record<number, Cell[]> = {};
    private _height: number;

    constructor(rows: number, cols: number) {
        this._height = rows;
        for (let r = 0; r < rows; r++) {
            this._rows[r] = [];
            for (let c = 0; c < cols; c++) this._rows[r].push(new LifeCell());
        }
        for (let r = 0; r < rows; r++) {
            for (let c = 0; c < cols; c++) {
                for (const nr of this.near(r, rows)) {
                    for (const nc of this.near(c, cols)) {
                        if (nr == r && nc == c) continue;
                        this.cellAt(r, c).addNeighbor(this.cellAt(nr, nc));
                    }
                }
            }
        }
    }

    private near(i: number, size: number): number[] {
        if (size == 1) return [0];
        if (i == 0) return [0, 1];
        if (i == size - 1) return [i - 1, i];
        return [i - 1, i, i + 1];
    }

    cellAt(row: number, col: number) { return this._rows[row][col]; }

    plan() {
        let r = 0;
        while (r < this._height) {
            this._rows[r].forEach(function (cell) { cell.plan(); });
            r++;
        }
    }

    act() {
        let r = this._height - 1;
        while (r >= 0) {
            this._rows[r].forEach(function (cell) { cell.act(); });
        }
    }
}
