import type { Cell } from './Cell';
import type { Grid } from './Grid';
// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private theGrid: Cell[][] = []

  constructor(rows: number, cols: number) {
    for (let a = 0; a < rows; a++) {
        this.theGrid.push([])
      for (let b = 0; b < cols; b++) {
      this.theGrid[a].push(new LifeCell())
      }
    }
    for (let a = 0; a < rows; a++) {
    for (let b = 0; b < cols; b++) {
        for (let c = a-1; c < a+2; c++) {
        for (let d = b-1; d < b+2; d++) {
            if (c >= 0 && d >= 0 && c < rows && d < cols) {
              this.theGrid[a][b].addNeighbor(this.theGrid[c][d])
            }
        }
        }
    }
    }
  }

  cellAt(row: number, col: number): Cell {
      return this.theGrid[row][col]
  }

  plan(): void {
    for (let a of this.theGrid) {
        for (let b of a) { b.plan() }
    }
  }

  act(): void {
    for (let a of this.theGrid) {
    for (let b of a) { b.act() }
    }
  }
}
