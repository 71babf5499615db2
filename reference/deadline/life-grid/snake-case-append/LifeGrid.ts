import type { Cell } from './Cell'
import type { Grid } from './Grid'
import { LifeCell } from './LifeCell'

function range(n: number): number[] {
    return [...Array(n).keys()]
}

export class LifeGrid implements Grid {
    private the_grid: LifeCell[][]

    constructor(rows: number, cols: number) {
        this.the_grid = range(rows).map(_ => range(cols).map(_ => new LifeCell()))
        for (let i of range(rows)) {
            for (let j of range(cols)) {
                for (let di of [-1, 0, 1]) {
                    for (let dj of [-1, 0, 1]) {
                        let in_bounds = 0 <= i+di && i+di < rows && 0 <= j+dj && j+dj < cols
                        if (in_bounds && !(di == 0 && dj == 0)) {
                            this.the_grid[i][j].addNeighbor(this.the_grid[i+di][j+dj])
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
        for (let c of this.the_grid.flat()) c.plan()
    }

    act(): void {
        for (let c of this.the_grid.flat()) c.act()
    }
}
