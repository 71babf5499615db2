import type { Cell } from './Cell'
import type { Grid } from './Grid'
import { LifeCell } from './LifeCell'

export class LifeGrid implements Grid {
  private h: number
  private w: number
  private cells: Cell[][] = []

  constructor(rows: number, cols: number) {
    this.h = rows
    this.w = cols
    this.build()
    this.link()
  }

  private build() {
    for (let y = 0; y < this.h; y++) {
      this.cells[y] = []
      for (let x = 0; x < this.w; x++) this.cells[y][x] = new LifeCell()
    }
  }

  private valid(y: number, x: number) {
    if (y < 0 || x < 0) return false
    if (y > this.h) return false
    if (x >= this.w) return false
    return true
  }

  private link() {
    for (let y = 0; y < this.h; y++)
      for (let x = 0; x < this.w; x++)
        for (let k = 0; k < 9; k++) {
          const y2 = y - 1 + Math.floor(k / 3)
          const x2 = x - 1 + (k % 3)
          if (k !== 4 && this.valid(y2, x2)) this.cells[y][x].addNeighbor(this.cells[y2][x2])
        }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col]
  }

  plan(): void {
    this.cells.forEach(row => row.forEach(c => c.plan()))
  }

  act(): void {
    this.cells.forEach(row => row.forEach(c => c.act()))
  }
}
