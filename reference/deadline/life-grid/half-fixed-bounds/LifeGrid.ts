import type { Cell } from './Cell'
import type { Grid } from './Grid'
import { LifeCell } from './LifeCell'

export class LifeGrid implements Grid {
    private lst: Cell[][] = []

    constructor(rows: number, cols: number) {
        let g = this.lst
        for (let i = 0; i < rows; i += 1) {
            g.push([])
            for (let j = 0; j < cols; j += 1) { g[i].push(new LifeCell()) }
        }
        for (let i = 0; i < rows; i += 1) {
            for (let j = 0; j < cols; j += 1) {
                let cur = g[i][j]
                if (i > 0) {
                    cur.addNeighbor(g[i-1][j])
                    if (j > 0) cur.addNeighbor(g[i-1][j-1])
                    if (j+1 < cols) cur.addNeighbor(g[i-1][j+1]) // changed to cols
                }
                if (j > 0) cur.addNeighbor(g[i][j-1])
                if (j+1 < cols) cur.addNeighbor(g[i][j+1])
                if (i+1 < rows) {
                    cur.addNeighbor(g[i+1][j])
                    if (j > 0) cur.addNeighbor(g[i+1][j-1])
                    if (j+1 < rows) cur.addNeighbor(g[i+1][j+1])
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this.lst[row][col]
    }

    plan(): void {
        this.lst.forEach(row => row.forEach(cur => cur.plan()))
    }

    act(): void {
        this.lst.forEach(row => row.forEach(cur => cur.act())
    }
}
