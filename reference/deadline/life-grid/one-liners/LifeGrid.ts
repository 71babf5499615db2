import type { Cell } from './Cell'
import type { Grid } from './Grid'
import { LifeCell } from './LifeCell'

export class LifeGrid implements Grid {
  private g: Cell[][]

  constructor(rows: number, cols: number) {
    this.g = Array.from({ length: rows }, () => Array(cols).fill(new LifeCell()))

    this.g.forEach((row, i) => row.forEach((cell, j) => {
      for (const a of [-1, 0, 1])
        for (const b of [-1, 0, 1]) {
          const other = this.g[i + a]?.[j + b]
          if (other && (a || b)) cell.addNeighbor(other)
        }
    }))
  }

  cellAt(row: number, col: number) { return this.g[row][col] }
  plan() { this.g.flat().forEach(c => c.plan()) }
  act() { this.g.flat().forEach(c => c.act()) }
}
