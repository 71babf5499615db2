import type { Cell } from './Cell'
import type { Grid } from './Grid'
import { LifeCell } from './LifeCell'

export class LifeGrid implements Grid {
  #rows: Cell[][]

  constructor(rows: number, cols: number) {
    this.#rows = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new LifeCell()))
    this.#rows.forEach((row, y) => row.forEach((cell, x) => {
      for (const dy of [-1, 0, 1]) {
        for (const dx of [-1, 0, 1]) {
          if (dy === 0 && dx === 0) continue
          const other = this.#rows.at(y + dy)?.at(x + dx)
          if (other) cell.addNeighbor(other)
        }
      }
    }))
  }

  cellAt(row: number, col: number) { return this.#rows[row][col] }
  plan() { this.#rows.flat().forEach(c => c.plan()) }
  act() { this.#rows.flat().forEach(c => c.act()) }
}
