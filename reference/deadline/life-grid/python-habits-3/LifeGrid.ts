import type { Cell } from './Cell'
import type { Grid } from './Grid'
import { LifeCell } from './LifeCell'

// why does ts not have this
function range(start: number, stop: number): number[] {
    let out = []
    for (let i = start; i < stop; i++) out.push(i)
    return out
}

export class LifeGrid implements Grid {
    private cell_list: Cell[][]
    private n_rows: number
    private n_cols: number

    constructor(rows: number, cols: number) {
        this.n_rows = rows
        this.n_cols = cols
        this.cell_list = range(0, rows).map(r => range(0, cols).map(c => new LifeCell()))
        for (let r of range(0, rows)) {
            for (let c of range(0, cols)) {
                for (let i of range(r - 1, r + 2)) {
                    for (let j of range(c - 1, c + 2)) {
                        let in_bounds = 0 <= i && i < rows && 0 <= j && j < cols
                        let is_me = i == r && j == c
                        if (in_bounds && !is_me) {
                            this.cell_list[r][c].addNeighbor(this.cell_list[i][j])
                        }
                    }
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.cell_list[row][col]
    }

    plan(): void {
        for (let r of range(0, this.n_rows)) {
            for (let c of range(0, this.n_cols)) {
                this.cell_list[r][c].plan()
            }
        }
    }

    act(): void {
        for (let r of range(0, this.n_rows - 1)) {
            for (let c of range(0, this.n_cols)) {
                this.cell_list[r][c].act()
            }
        }
    }
}
