import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private gameBoard: Cell[][] = [];

  constructor(rows: number, cols: number) {
    // Create the cells.
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.gameBoard[row][col] = new LifeCell();
      }
    }

    // Connect the cells.
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        for (let rowStep = -1; rowStep <= 1; rowStep++) {
          for (let colStep = -1; colStep <= 1; colStep++) {
            if (rowStep === 0 || colStep === 0) {
              continue;
            }
            const newRow = row + rowStep;
            const newCol = col + colStep;
            if (newRow >= 0 && newRow < rows && newCol >= 0 && newCol < cols) {
              this.gameBoard[row][col].addNeighbor(this.gameBoard[newRow][newCol]);
            }
          }
        }
      }
    }
  }

  // Returns one cell.
  cellAt(row: number, col: number): Cell {
    return this.gameBoard[row][col];
  }

  // Plans all cells.
  plan(): void {
    for (const boardRow of this.gameBoard) {
      for (const cell of boardRow) {
        cell.plan();
      }
    }
  }

  // Updates all cells.
  act(): void {
    for (const boardRow of this.gameBoard) {
      for (const cell of boardRow) {
        cell.act();
      }
    }
  }
}
