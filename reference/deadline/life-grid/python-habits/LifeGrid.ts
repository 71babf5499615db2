import type { Cell } from './Cell'
import type { Grid } from './Grid'
import { LifeCell } from './LifeCell'

function range(start: number, stop: number): number[] {
    let nums = []
    for (let i = start; i < stop; i++) {
        nums.push(i)
    }
    return nums
}

export class LifeGrid implements Grid {
    private all_cells: Cell[][]

    constructor(rows: number, cols: number) {
        this.all_cells = range(0, rows).map(_ => range(0, cols).map(_ => new LifeCell()))

        for (let r of range(0, rows)) {
            for (let c of range(0, cols)) {
                for (let other_r of range(r - 1, r + 2)) {
                    for (let other_c of range(c - 1, c + 2)) {
                        if (other_r >= 0 && other_r < rows && other_c >= 0 && other_c < cols) {
                            this.all_cells[r][c].addNeighbor(this.all_cells[other_r][other_c])
                        }
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.all_cells[row][col]
    }

    plan(): void {
        for (let cell_row of this.all_cells) {
            for (let cell of cell_row) {
                cell.plan()
            }
        }
    }

    act(): void {
        for (let cell_row of this.all_cells) {
            for (let cell of cell_row) {
                cell.act()
            }
        }
    }
}
