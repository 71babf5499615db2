import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private allCells: LifeCell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let a = 0; a < rows; a++) {
      let temp = [];
      for (let b = 0; b < cols; b++) {
        temp.push(new LifeCell());
      }
      this.allCells.push(temp);
    }
    // compare every cell to the ones close by (this took forever)
    for (let a = 0; a < rows; a++) {
      for (let b = 0; b < cols; b++) {
        for (let c = a - 1; c < a + 2; c++) {
          for (let d = b - 1; d < b + 2; d++) {
            if (c == -1 || d == -1 || c == rows || d == cols) continue;
            if (c == a && d == b) continue;
            this.allCells[a][b].addNeighbor(this.allCells[c][d]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.allCells[row][col];
  }

  plan(): void {
    for (let r of this.allCells) {
      for (let cell of r) {
        cell.plan();
      }
    }
  }

  act(): void {
    for (let r of this.allCells) {
      for (let cell of r) {
        cell.plan(); // just in case it wasnt called
        cell.act();
      }
    }
  }
}
