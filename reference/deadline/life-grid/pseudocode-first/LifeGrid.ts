import { Cell } from './Cell';
import { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private boxes: Cell[][] = [];

  constructor(rows: number, cols: number) {
    // for each row, for each col, new cell
    for (let r = 0; r < rows; r++) {
      this.boxes[r] = [];
      for (let c = 0; c < cols; c++) {
        this.boxes[r][c] = new LifeCell();
      }
    }
    // for each cell look at every other cell, if its 1 away add it
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let r2 = 0; r2 < rows; r2++) {
          for (let c2 = 0; c2 < cols; c2++) {
            if (Math.max(Math.abs(r - r2), Math.abs(c - c2)) == 1) {
              this.boxes[r][c].addNeighbor(this.boxes[r2][c2]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    // look it up
    return this.boxes[row][col];
  }

  plan(): void {
    // plan all
    for (const row of this.boxes) {
      for (const box of row) {
        box.plan();
      }
    }
  }

  act(): void {
    // act all
    for (const row of this.boxes) {
      for (const box of row) {
        box.act();
      }
    }
  }
}
