import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private theGrid: Cell[][] = [];

  constructor(rows: number, cols: number) {
    // make the grid
    for (let down = 0; down < rows; down++) {
      let oneRow = [];
      for (let across = 0; across < cols; across++) {
        oneRow.push(new LifeCell());
      }
      this.theGrid.push(oneRow);
    }
    // do the neighbors
    for (let down = 0; down < rows; down++) {
      for (let across = 0; across < cols; across++) {
        for (let d = down - 1; d <= down + 1; d++) {
          for (let a = across - 1; a <= across + 1; a++) {
            let onBoard = d >= 0 && a >= 0 && d < rows && a < cols;
            let different = d != down && a != across;
            if (onBoard && different) {
              this.theGrid[down][across].addNeighbor(this.theGrid[d][a]);
            }
          }
        }
      }
    }
  }

  // gets the cell
  cellAt(row: number, col: number): Cell {
    return this.theGrid[row][col];
  }

  // plans all of them
  plan(): void {
    for (let oneRow of this.theGrid) {
      for (let cell of oneRow) {
        cell.plan();
      }
    }
  }

  // acts all of them
  act(): void {
    for (let oneRow of this.theGrid) {
      for (let cell of oneRow) {
        cell.act();
      }
    }
  }
}
