import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private allCells: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let rowNumber = 0; rowNumber < rows; rowNumber += 1) {
      let newRow = [];
      for (let colNumber = 0; colNumber < cols; colNumber += 1) {
        newRow.push(new LifeCell());
      }
      this.allCells.push(newRow);
    }

    for (let rowNumber = 0; rowNumber < rows; rowNumber += 1) {
      for (let colNumber = 0; colNumber < cols; colNumber += 1) {
        for (let otherRow of [rowNumber - 1, rowNumber, rowNumber + 1]) {
          for (let otherCol of [colNumber - 1, colNumber, colNumber + 1]) {
            if (otherRow == rowNumber && otherCol == colNumber) {
              break;
            }
            if (otherRow >= 0 && otherRow < rows && otherCol >= 0 && otherCol < cols) {
              this.allCells[rowNumber][colNumber].addNeighbor(this.allCells[otherRow][otherCol]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.allCells[row][col];
  }

  plan(): void {
    for (let oneRow of this.allCells) {
      for (let oneCell of oneRow) {
        oneCell.plan();
      }
    }
  }

  act(): void {
    for (let oneRow of this.allCells) {
      for (let oneCell of oneRow) {
        oneCell.act();
      }
    }
  }
}
