import type { Cell } from './Cell';
import type { Grid } from './Grid';
// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private theGrid: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.theGrid[r] = [];
      for (let c = 0; c < cols; c++) {
        this.theGrid[r][c] = new LifeCell();
      }
    }
    //two cells touch if they are 1 apart
    for (let r1 = 0; r1 < rows; r1++) {
      for (let c1 = 0; c1 < cols; c1++) {
        for (let r2 = 0; r2 < rows; r2++) {
          if (Math.abs(r1 - r2) > 1) { continue; }
          for (let c2 = 0; c2 < cols; c2++) {
            let distance = Math.max(Math.abs(r1 - r2), Math.abs(c1 - c2));
            if (distance == 1) { this.theGrid[r1][c1].addNeighbor(this.theGrid[r2][c2]); }
          }
        }
      }
    }
  }
  cellAt(row: number, col: number): Cell {
    return this.theGrid[row][col];
  }
  plan(): void {
    for (let r = 0; r < this.theGrid.length; r++) {
      for (let c = 0; c < this.theGrid[r].length; c++) {
        this.cellAt(r, c).plan();
      }
    }
  }
  act(): void {
    for (let r = 0; r < this.theGrid.length; r++) {
      for (let c = 0; c < this.theGrid[r].length; c++) {
        this.cellAt(r, c).plan();
      }
    }
  }
}
