import type { Cell } from "./Cell"
import type { Grid } from "./Grid"
import { LifeCell } from "./LifeCell"

export class LifeGrid implements Grid {
  private squares: LifeCell[][] = []

  constructor(private rows: number, private cols: number) {
    for (let y = 0; y < rows; y++) {
      this.squares[y] = []
      for (let x = 0; x < cols; x++) this.squares[y][x] = new LifeCell()
    }
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        for (const dy of [-1, 0, 1]) {
          for (const dx of [-1, 0, 1]) {
            if (dy === 0 && dx === 0) continue
            if (this.has(y + dy, x + dx)) this.squares[y][x].addNeighbor(this.squares[y + dy][x + dx])
          }
        }
      }
    }
  }

  private has(y: number, x: number) {
    return y >= 0 && x >= 0 && y < this.rows && x < this.cols
  }

  cellAt(row: number, col: number): Cell {
    return this.squares[row][col]
  }

  plan() {
    for (const line of this.squares) for (const s of line) s.plan()
  }

  act() {
    for (const line of this.squares) for (const s of line) s.act()
  }
}
