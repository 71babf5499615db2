// Game of Life, part 2: the grid
import { Cell } from "./Cell";
import { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

export class LifeGrid implements Grid {
    // stored as columns[x][y]
    private columns: Cell[][] = [];

    constructor(rows: number, cols: number) {
        for (let x = 0; x < cols; x++) {
            let column: Cell[] = [];
            for (let y = 0; y < rows; y++) column.push(new LifeCell());
            this.columns.push(column);
        }
        for (let x = 0; x < cols; x++) {
            for (let y = 0; y < rows; y++) {
                for (let x2 of [x - 1, x, x + 1].filter(v => v >= 0 && v < cols)) {
                    for (let y2 of [y - 1, y, y + 1].filter(v => v >= 0 && v < rows)) {
                        if (x2 != x || y2 != y) this.columns[x][y].addNeighbor(this.columns[x2][y2]);
                    }
                }
            }
        }
    }

    plan() {
        this.columns.forEach(column => column.forEach(c => c.plan()));
    }

    act() {
        this.columns.forEach(column => column.forEach(c => c.act()));
    }

    cellAt(row: number, col: number) {
        return this.columns[col][row];
    }
}
