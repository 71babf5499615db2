import type { Cell } from './Cell.js'
import type { Grid } from './Grid.js'
import { LifeCell } from './LifeCell.js'

export class LifeGrid implements Grid {
  #cells: Cell[][]

  constructor(rows: number, cols: number) {
    this.#cells = Array.from({ length: rows }, () =>
      Array.from({ length: cols }, () => new LifeCell())
    )
    this.#cells.forEach((line, r) =>
      line.forEach((cell, c) => {
        for (const a of [-1, 0, 1]) {
          for (const b of [-1, 0, 1]) {
            const other = this.#cells[r + a]?.[c + b]
            if (other && other !== cell) cell.addNeighbor(other)
          }
        }
      })
    )
  }

  cellAt(row: number, col: number): Cell {
    return this.#cells[row][col]
  }

  plan(): void {
    this.#cells.flat().forEach(cell => cell.plan())
  }

  act(): void {
    this.#cells.flat().forEach(cell => cell.act())
  }
}
