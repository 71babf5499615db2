import type { Cell } from './Cell'
import type { Grid } from './Grid'
import { LifeCell } from './LifeCell'

export class LifeGrid implements Grid {
  private field: Cell[][] = []

  constructor(rows: number, cols: number) {
    for (let a = 0; a < rows; a++) {
      this.field.push([])
      for (let b = 0; b < cols; b++) {
        this.field[a].push(new LifeCell())
        this.meet(a, b)
      }
    }
  }

  private meet(a: number, b: number): void {
    for (let u = -1; u < 2; u++) {
      for (let v = -1; v < 2; v++) {
        const who = this.field[a + u]?.[b + v]; // undefined past the edge
        if (who !== undefined && (u != 0 || v != 0)) {
          this.field[a][b].addNeighbor(who)
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.field[row][col]
  }

  plan(): void {
    this.field.map(r => r.map(c => c.plan()))
  }

  act(): void {
    this.field.map(r => r.map(c => c.act()))
  }
}
