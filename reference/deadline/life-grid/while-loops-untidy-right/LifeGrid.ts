import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private g: Cell[][] = []
  private R: number
  private C: number

  constructor(rows: number, cols: number) {
    this.R = rows; this.C = cols
    var i = 0
    while (i < rows) {
      this.g[i] = []
      var j = 0
      while (j < cols) { this.g[i][j] = new LifeCell(); j++ }
      i++
    }
    i = 0
    while (i < rows) {
    j = 0
    while (j < cols) {
        var x = i - 1
        while (x <= i + 1) {
          var y = j - 1
          while (y <= j + 1) {
            if (x == i && y == j) {
              // nothing
            } else if (x < 0 || y < 0) {
            } else if (x > rows - 1 || y > cols - 1) {
            } else this.g[i][j].addNeighbor(this.g[x][y])
            y++
          }
          x++
        }
    j++
    }
    i++
    }
  }

  cellAt(row: number, col: number): Cell { return this.g[row][col] }

  plan(): void {
    for (var i = 0; i < this.R; i++) for (var j = 0; j < this.C; j++) this.g[i][j].plan()
  }

  act(): void {
    for (var i = 0; i < this.R; i++) for (var j = 0; j < this.C; j++) this.g[i][j].act()
  }
}
