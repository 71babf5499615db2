import type { Cell } from './Cell'
import type { Grid } from './Grid'
import { LifeCell } from './LifeCell'

export class LifeGrid implements Grid {
  private g: Cell[][]

  constructor(rows: number, cols: number) {
    this.g = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new LifeCell()))
    this.g.forEach((row, y) => {
      row.forEach((cell, x) => {
        for (const a of [y - 1, y, y + 1]) {
          for (const b of [x - 1, x, x + 1]) {
            const other = this.g[a]?.[b]
            if (other && other !== cell) cell.addNeighbor(other)
          }
        }
      })
    })
  }

  cellAt(row: number, col: number): Cell {
    return this.g[row][col]
  }

  plan(): void {
    this.g.forEach(row => row.forEach(cell => cell.plan()))
  }

  act(): void {
    this.g.forEach(row => row.forEach(cell => cell.act()))
  }
}
