import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private squares: LifeCell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    // stage 2
    for (let i = 0; i < rows; i++) {
      this.squares.push([]);
      for (let j = 0; j < cols; j++) {
        this.squares[i].push(new LifeCell());
      }
    }
    // stage 5
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (let a = -1; a < 2; a++) {
          for (let b = -1; b < 2; b++) {
            if (a === 0 && b === 0) {
              continue;
            }
            if (i + a > 0 && j + b > 0 && i + a < rows && j + b < cols) {
              this.squares[i][j].addNeighbor(this.squares[i + a][j + b]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.squares[row][col];
  }

  plan(): void {
    for (let i = 0; i < this.squares.length; i++) {
      for (let j = 0; j < this.squares[0].length; j++) {
        this.squares[i][j].plan();
      }
    }
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
