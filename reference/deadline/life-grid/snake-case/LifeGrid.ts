import type { Cell } from "./Cell"
import type { Grid } from "./Grid"
import { LifeCell } from "./LifeCell"

// like in python
function range(start: number, stop: number): number[] {
    let out: number[] = []
    for (let i = start; i < stop; i++) {
        out.push(i)
    }
    return out
}

export class LifeGrid implements Grid {
    private cell_rows: Cell[][]

    constructor(rows: number, cols: number) {
        this.cell_rows = range(0, rows).map(() => range(0, cols).map(() => new LifeCell()))
        for (let r of range(0, rows)) {
            for (let c of range(0, cols)) {
                for (let n_r of range(Math.max(r - 1, 0), Math.min(r + 2, rows))) {
                    for (let n_c of range(Math.max(c - 1, 0), Math.min(c + 2, cols))) {
                        if (n_r != r || n_c != c) {
                            this.cell_rows[r][c].addNeighbor(this.cell_rows[n_r][n_c])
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
        for (let one_row of this.cell_rows) {
            for (let one_cell of one_row) {
                one_cell.plan()
            }
        }
    }

    act(): void {
        for (let one_row of this.cell_rows) {
            for (let one_cell of one_row) {
                one_cell.act()
            }
        }
    }
}
