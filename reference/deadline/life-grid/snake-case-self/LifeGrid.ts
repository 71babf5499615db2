import type { Cell } from './Cell'
import type { Grid } from './Grid'
import { LifeCell } from './LifeCell'

export class LifeGrid implements Grid {
    private the_grid: Cell[][] = []

    constructor(rows: number, cols: number) {
        for (let r = 0; r < rows; r += 1) {
            let new_row = []
            for (let c = 0; c < cols; c += 1) {
                new_row.push(new LifeCell())
            }
            this.the_grid.push(new_row)
        }
        for (let r = 0; r < rows; r += 1) {
            for (let c = 0; c < cols; c += 1) {
                for (let d_r of [-1, 0, 1]) {
                    for (let d_c of [-1, 0, 1]) {
                        // comes back undefined when there is no such cell
                        let other = this.the_grid.at(r + d_r)?.at(c + d_c)
                        if (other && (d_r != 0 || d_c != 0)) {
                            this.the_grid[r][c].addNeighbor(other)
                        }
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.the_grid[row][col]
    }

    plan(): void {
        for (let each_cell of this.the_grid.flat()) {
            each_cell.plan()
        }
    }

    act(): void {
        for (let each_cell of this.the_grid.flat()) {
            each_cell.act()
        }
    }
}
