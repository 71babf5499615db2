import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {

    private cell_rows: Cell[][] = []

    constructor(rows: number, cols: number) {
        for (let i = 0; i < rows; i += 1) {
            let new_row: Cell[] = []
            for (let j = 0; j < cols; j += 1) {
                new_row.push(LifeCell())
            }
            this.cell_rows.push(new_row)
        }

        for (let i = 0; i < rows; i += 1) {
            for (let j = 0; j < cols; j += 1) {
                for (let m = i - 1; m < i + 1; m += 1) {
                    for (let n = j - 1; n < j + 1; n += 1) {
                        if (m == i && n == j) { continue }
                        if (m >= 0 && n >= 0 && m < rows && n < cols) {
                            this.cell_rows[i][j].addNeighbor(this.cell_rows[m][n])
                        }
                    }
                }
            }
        }
    }


    cellAt(row: number, col: number): Cell {
        return this.cell_rows[row][col]
    }


    plan(): void {
        for (const r of this.cell_rows) { for (const each of r) { each.plan() } }
    }


    act(): void {
        for (const r of this.cell_rows) { for (const each of r) { each.act() } }
    }
}
