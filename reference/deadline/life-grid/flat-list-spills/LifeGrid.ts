import type { Cell } from './Cell'
import type { Grid } from './Grid'
import { LifeCell } from './LifeCell'

// one long list is easier than a list of lists
export class LifeGrid implements Grid {
  #list: Cell[]
  #w: number

  constructor(rows: number, cols: number) {
    this.#w = cols
    this.#list = Array.from({ length: rows * cols }, () => new LifeCell())
    this.#list.forEach((cell, i) => {
      for (const down of [-1, 0, 1]) {
        for (const across of [-1, 0, 1]) {
          if (!down && !across) continue
          const k = i + down * cols + across
          if (k >= 0 && k < this.#list.length) cell.addNeighbor(this.#list[k])
        }
      }
    })
  }

  cellAt(row: number, col: number) { return this.#list[row * this.#w + col] }

  plan() { this.#list.forEach(c => c.plan()) }

  act() { this.#list.forEach(c => c.act()) }
}
