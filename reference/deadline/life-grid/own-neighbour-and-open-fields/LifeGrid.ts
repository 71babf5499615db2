import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private grid: LifeCell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.grid[i] = [];
      for (let j = 0; j < cols; j++) {
        this.grid[i][j] = new LifeCell();
      }
    }
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (let a = -1; a < 2; a++) {
          for (let b = -1; b < 2; b++) {
            if (i + a >= 0 && i + a < rows && j + b >= 0 && j + b < cols) {
              this.grid[i][j].addNeighbor(this.grid[i + a][j + b]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.grid[row][col];
  }

  plan(): void {
    for (let i = 0; i < this.grid.length; i++) {
      for (let j = 0; j < this.grid[i].length; j++) {
        this.grid[i][j].plan();
      }
    }
  }

  act(): void {
    for (let i = 0; i < this.grid.length; i++) {
      for (let j = 0; j < this.grid[i].length; j++) {
        this.grid[i][j].act();
      }
    }
  }
}
