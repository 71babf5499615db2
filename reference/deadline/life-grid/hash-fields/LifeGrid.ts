import type { Cell } from './Cell.js'
import type { Grid } from './Grid.js'
import { LifeCell } from './LifeCell.js'

export class LifeGrid implements Grid {
  #g: LifeCell[][]

  constructor(rows: number, cols: number) {
    this.#g = Array.from({ length: cols }, () => Array.from({ length: rows }, () => new LifeCell()))

    this.#g.forEach((line, y) => line.forEach((cell, x) => {
      for (const dy of [-1, 0, 1])
        for (const dx of [-1, 0, 1]) {
          const other = this.#g[y + dy]?.[x + dx]
          if (other && other !== cell) cell.addNeighbor(other)
        }
    }))
  }

  cellAt(row: number, col: number): Cell { return this.#g[row][col] }

  plan(): void { this.#g.flat().forEach(c => c.plan()) }

  act(): void { this.#g.flat().forEach(c => c.act()) }
}
