import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

// same as in python
function range(start: number, stop: number): number[] {
    let out = []
    for (let i = start; i < stop; i++) out.push(i)
    return out
}

export class LifeGrid implements Grid {
    private cell_rows: Cell[][]

    constructor(rows: number, cols: number) {
        this.cell_rows = range(0, rows).map(_ => range(0, cols).map(_ => new LifeCell()))
        for (let r of range(0, rows)) {
            for (let c of range(0, cols)) {
                for (let d_r of range(-1, 1)) {
                    for (let d_c of range(-1, 1)) {
                        let inside = r + d_r >= 0 && r + d_r < rows && c + d_c >= 0 && c + d_c < cols
                        if (inside && !(d_r == 0 && d_c == 0)) {
                            this.cell_rows[r][c].addNeighbor(this.cell_rows[r + d_r][c + d_c])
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
        for (let cell_row of this.cell_rows) {
            for (let cell of cell_row) {
                cell.plan()
                cell.act()
            }
        }
    }

    act(): void {
        for (let cell_row of this.cell_rows) {
            for (let cell of cell_row) {
                cell.act()
            }
        }
    }
}
