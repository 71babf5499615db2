import { Cell } from "./Cell.ts"
import { Grid } from "./Grid.ts"
import { LifeCell } from "./LifeCell.ts"

const range = (n: number) => [...Array(n).keys()]

export class LifeGrid implements Grid {
  private rows: Cell[][]

  constructor(rows: number, cols: number) {
    this.rows = range(rows).map(() => range(cols).map(() => new LifeCell()))
    for (const r of range(rows))
      for (const c of range(cols))
        for (const k of range(9)) {
          const other = this.rows[r + Math.floor(k / 3) - 1]?.[c + (k % 3) - 1]
          if (k !== 4 && other) this.rows[r][c].addNeighbor(other)
        }
  }

  cellAt = (row: number, col: number) => this.rows[row][col]

  plan = () => this.rows.flat().forEach(c => c.plan())

  act = () => this.rows.flat().forEach(c => c.act())
}
