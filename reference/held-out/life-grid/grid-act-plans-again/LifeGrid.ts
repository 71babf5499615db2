import type { Cell } from './Cell.ts'
import type { Grid } from './Grid.ts'
import { LifeCell } from './LifeCell.ts'

export class LifeGrid implements Grid {
  private columns: Cell[][] = []
  private everyCell: Cell[] = []

  constructor(rows: number, cols: number) {
    for (let x = 0; x < cols; x++) {
      this.columns.push([])
      for (let y = 0; y < rows; y++) {
        const cell = new LifeCell()
        this.columns[x].push(cell)
        this.everyCell.push(cell)
      }
    }
    for (let x = 0; x < cols; x++) {
      for (let y = 1; y < rows; y++) {
        LifeGrid.pair(this.columns[x][y - 1], this.columns[x][y])
      }
    }
    for (let x = 1; x < cols; x++) {
      for (let y = 0; y < rows; y++) {
        LifeGrid.pair(this.columns[x - 1][y], this.columns[x][y])
      }
    }
    for (let x = 1; x < cols; x++) {
      for (let y = 1; y < rows; y++) {
        LifeGrid.pair(this.columns[x - 1][y - 1], this.columns[x][y])
        LifeGrid.pair(this.columns[x - 1][y], this.columns[x][y - 1])
      }
    }
  }

  private static pair(a: Cell, b: Cell) {
    a.addNeighbor(b)
    b.addNeighbor(a)
  }

  cellAt(row: number, col: number) {
    return this.columns[col][row]
  }

  plan() {
    for (const cell of this.everyCell) {
      cell.plan()
    }
  }

  act() {
    for (const cell of this.everyCell) {
      cell.plan()
      cell.act()
    }
  }
}
