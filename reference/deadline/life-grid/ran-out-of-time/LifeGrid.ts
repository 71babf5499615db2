import type { Cell } from './Cell';
import type { Grid } from './Grid';
// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private arr: LifeCell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.arr.push([]);
      for (let j = 0; j < cols; j++) {
        this.arr[i].push(new LifeCell());
      }
    }
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (let a = -1; a < 2; a++) {
          for (let b = -1; b < 2; b++) {
            if (i + a > -1 && i + a < rows && j + b > -1 && j + b < cols) {
              this.arr[i][j].addNeighbor(this.arr[i + a][j + b]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.arr[row][col];
  }

  plan(): void {
    for (let i = 0; i < this.arr.length; i++) {
      for (let j = 0; j < this.arr[i].length; j++) {
        this.arr[i][j].plan();
      }
    }
  }

  act(): void {
    for (let i = 0; i < this.arr.length; i++) {
      for (let j = 0; j < this.
    }
  }
}
