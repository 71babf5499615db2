import type { Cell } from './Cell'
import type { Grid } from './Grid'
import { LifeCell } from './LifeCell'

export class LifeGrid implements Grid {
  private cellArray: Cell[][] = []
  private numRows: number
  private numCols: number

  constructor(rows: number, cols: number) {
    this.numRows = rows
    this.numCols = cols
    this.createCells()
  }

  /** Step 1 */
  private createCells(): void {
    for (let r = 0; r < this.numRows; r++) {
      this.cellArray[r] = []
      for (let c = 0; c < this.numCols; c++) {
        this.cellArray[r][c] = new LifeCell()
      }
    }
  }

  /** Step 2 */
  private assignNeighbors(): void {
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        for (let dr = -1; dr <= 1; dr++) {
          for (let dc = -1; dc <= 1; dc++) {
            if ((dr !== 0 || dc !== 0) && this.isValid(r + dr, c + dc)) {
              this.cellAt(r, c).addNeighbor(this.cellAt(r + dr, c + dc))
            }
          }
        }
      }
    }
  }

  private isValid(r: number, c: number): boolean {
    return 0 <= r && r < this.numRows && 0 <= c && c < this.numCols
  }

  cellAt(row: number, col: number): Cell {
    return this.cellArray[row][col]
  }

  plan(): void {
    this.cellArray.flat().forEach((cell) => cell.plan())
  }

  act(): void {
    this.cellArray.flat().forEach((cell) => cell.act())
  }
}
