import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

// keeps the index inside the array
function clamp(v, size) {
  return Math.min(Math.max(v, 0), size - 1)
}

export class LifeGrid implements Grid {
  private stuff: Cell[][] = []

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.stuff[r] = []
      for (let c = 0; c < cols; c++) this.stuff[r][c] = new LifeCell()
    }
    for (let r = 0; r < rows; r++) for (let c = 0; c < cols; c++) {
      for (let a of [-1, 0, 1]) for (let b of [-1, 0, 1]) {
        if (a == 0 && b == 0) continue
        this.stuff[r][c].addNeighbor(this.stuff[clamp(r + a, rows)][clamp(c + b, cols)])
      }
    }
  }

  cellAt(row: number, col: number) { return this.stuff[row][col] }

  plan() {
    for (let s of this.stuff.flat()) {
      s.plan()
      s.act()
    }
  }

  act() {
    for (let s of this.stuff.flat()) s.act()
  }
}
