import type { Cell } from './Cell.js'
import type { Grid } from './Grid.js'
import { LifeCell } from './LifeCell.js'

export class LifeGrid implements Grid {
  #all: Cell[] = []
  #h: number
  #w: number

  constructor(rows: number, cols: number) {
    this.#h = rows
    this.#w = cols
    while (this.#all.length < rows * cols) this.#all.push(new LifeCell())

    this.#all.forEach((cell, k) => {
      const y = Math.floor(k / cols), x = k % cols
      for (const dy of [-1, 0, 1])
        for (const dx of [-1, 0, 1])
          if ((dy || dx) && this.#has(y + dy, x + dx)) cell.addNeighbor(this.#all[k + dy * cols + dx])
    })
  }

  #has(y: number, x: number) {
    return y >= 0 && x >= 0 && y < this.#h && x < this.#w
  }

  cellAt(row: number, col: number): Cell {
    return this.#all[row * this.#h + col]
  }

  plan() { this.#all.forEach(c => c.plan()) }
  act() { this.#all.forEach(c => c.act()) }
}
