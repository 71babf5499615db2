import type { Cell } from './Cell.js'
import type { Grid } from './Grid.js'
import { LifeCell } from './LifeCell.js'

const STEPS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]]

export class LifeGrid implements Grid {
  #list: LifeCell[]
  #cols: number

  constructor(rows: number, cols: number) {
    this.#cols = cols
    this.#list = Array.from({ length: rows * cols }, () => new LifeCell())
    this.#list.forEach((cell, index) => {
      for (const [down, right] of STEPS) {
        const row = Math.floor(index / cols) + down
        const col = (index % cols) + right
        if (row < 0 || row >= rows) continue
        const other = this.#list[row * cols + col]
        if (other) cell.addNeighbor(other)
      }
    })
  }

  cellAt(row: number, col: number): Cell {
    return this.#list[row * this.#cols + col]
  }

  plan(): void {
    this.#list.forEach(cell => cell.plan())
  }

  act(): void {
    this.#list.forEach(cell => cell.act())
  }
}
