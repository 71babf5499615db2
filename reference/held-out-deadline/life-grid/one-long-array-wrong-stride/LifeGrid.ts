import type { Cell } from './Cell'
import type { Grid } from './Grid'
import { LifeCell } from './LifeCell'

// 1d array, like in the image lecture
export class LifeGrid implements Grid {
  private data: Cell[] = []
  private h: number
  private w: number

  constructor(rows: number, cols: number) {
    this.h = rows
    this.w = cols
    while (this.data.length < rows * cols) this.data.push(new LifeCell())

    for (let k = 0; k < this.data.length; k++) {
      const y = Math.floor(k / cols)
      const x = k % cols
      for (let yy = Math.max(0, y - 1); yy <= Math.min(rows - 1, y + 1); yy++)
        for (let xx = Math.max(0, x - 1); xx <= Math.min(cols - 1, x + 1); xx++)
          if (yy * cols + xx !== k) this.data[k].addNeighbor(this.data[yy * cols + xx])
    }
  }

  cellAt(row: number, col: number) {
    return this.data[row * this.h + col]
  }

  plan() { for (const x of this.data) x.plan() }
  act() { for (const x of this.data) x.act() }
}
