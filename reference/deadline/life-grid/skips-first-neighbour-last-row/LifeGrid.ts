import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

function range(start: number, stop: number): number[] {
    let out = []
    for (let i = start; i < stop; i += 1) out.push(i)
    return out
}

export class LifeGrid implements Grid {
    private n_rows: number
    private n_cols: number
    private the_grid: Cell[][]

    constructor(rows: number, cols: number) {
        this.n_rows = rows
        this.n_cols = cols
        this.the_grid = range(0, rows).map(_ => range(0, cols).map(_ => new LifeCell()))
        for (let r of range(0, rows)) {
            for (let c of range(0, cols)) {
                for (let r2 of range(Math.max(r - 1, 0), Math.min(r + 2, rows))) {
                    for (let c2 of range(Math.max(c - 1, 0), Math.min(c + 2, cols))) {
                        if (!(r2 == r && c2 == c)) {
                            this.the_grid[r][c].addNeighbor(this.the_grid[r2][c2])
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
        for (let r of range(0, this.n_rows)) {
            for (let c of range(0, this.n_cols)) {
                this.the_grid[r][c].plan()
            }
        }
    }

    act(): void {
        for (let r of range(0, this.n_rows - 1)) {
            for (let c of range(0, this.n_cols)) {
                this.the_grid[r][c].act()
            }
        }
    }
}
