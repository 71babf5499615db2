import type { Cell } from "./Cell"
import type { Grid } from "./Grid"
import { LifeCell } from "./LifeCell"

// the item at i and the ones beside it
const near = <T>(xs: T[], i: number): T[] => xs.slice(Math.max(0, i - 1), i + 2)

export class LifeGrid implements Grid {
  private matrix: Cell[][]

  constructor(rows: number, cols: number) {
    this.matrix = [...Array(rows)].map(() => Array(cols).fill(new LifeCell()))

    this.matrix.forEach((row, y) =>
      row.forEach((cell, x) =>
        near(this.matrix, y)
          .flatMap(r => near(r, x))
          .filter(other => other !== cell)
          .forEach(other => cell.addNeighbor(other))
      )
    )
  }

  cellAt = (row: number, col: number) => this.matrix[row][col]

  plan = () => this.matrix.flat().forEach(c => c.plan())

  act = () => this.matrix.flat().forEach(c => c.act())
}
