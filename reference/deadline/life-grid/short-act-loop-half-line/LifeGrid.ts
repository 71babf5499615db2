import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private stuff: Cell[][] = []
  private lastRow: number
  private lastCol: number

  constructor(rows: number, cols: number) {
    this.lastRow = rows - 1
    this.lastCol = cols - 1
    for (let i = 0; i < rows; i++) {
      this.stuff.push([])
      for (let j = 0; j < cols; j++) this.stuff[i].push(new LifeCell())
    }
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        let spots = [[i-1,j-1],[i-1,j],[i-1,j+1],[i,j-1],[i,j+1],[i+1,j-1],[i+1,j],[i+1,j+1]]
        for (let [a, b] of spots) {
          if (a >= 0 && b >= 0 && a <= this.lastRow && b <= this.lastCol) {
            this.stuff[i][j].addNeighbor(this.stuff[a][b])
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.stuff[row][col]
  }

  plan(): void {
    for (let i = 0; i <= this.lastRow; i++) {
      for (let j = 0; j <= this.lastCol; j++) this.stuff[i][j].plan()
    }
  }

  act(): void {
    for (let i = 0; i < this.lastRow; i++) {
      for (let j = 0; j < this.lastCol; j++) this.stuff[i][j].act()
    }
  }
}
