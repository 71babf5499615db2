import { Cell } from './Cell'
import { Grid } from './Grid'
import { LifeCell } from './LifeCell'

const range = (n: number) => [...Array(n).keys()]

export class LifeGrid implements Grid {
  private world: Cell[][]

  constructor(rows: number, cols: number) {
    this.world = range(rows).map(() => range(cols).map(() => new LifeCell()))
    this.world.forEach((line, y) =>
      line.forEach((me, x) =>
        this.world
          .slice(Math.max(0, y - 1), y + 2)
          .flatMap(l => l.slice(Math.max(0, x - 1), x + 2))
          .filter(other => other !== me)
          .forEach(other => me.addNeighbor(other))
      )
    )
  }

  cellAt = (row: number, col: number): Cell => this.world[row][col]

  plan = (): void => this.world.flat().forEach(c => c.plan())

  act = (): void => this.world.flat().forEach(c => c.act())
}
