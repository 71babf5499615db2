import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private squares: Cell[][];

  constructor(rows: number, cols: number) {
    // stage 2
    this.squares = [];
    for (let row = 0; row < rows; row++) {
      const oneRow: Cell[] = [];
      for (let col = 0; col < cols; col++) {
        oneRow.push(new LifeCell());
      }
      this.squares.push(oneRow);
    }

    // stage 5 (four loops!!)
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        for (let rowStep = -1; rowStep <= 1; rowStep++) {
          for (let colStep = -1; colStep <= 1; colStep++) {
            const otherRow = row + rowStep;
            const otherCol = col + colStep;
            if (otherRow >= 0 && otherRow < rows && otherCol >= 0 && otherCol < cols) {
              this.cellAt(row, col).addNeighbor(this.cellAt(otherRow, otherCol));
            }
          }
        }
      }
    }
  }

  // stage 2
  cellAt(row: number, col: number): Cell {
    return this.squares[row][col];
  }

  // stage 5
  plan(): void {
    this.squares.forEach(function (oneRow) {
      oneRow.forEach(function (square) {
        square.plan();
      });
    });
  }

  act(): void {
    this.squares.forEach(function (oneRow) {
      oneRow.forEach(function (square) {
        square.act();
      });
    });
  }
}
