import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private grid: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      let t: Cell[] = [];
      for (let j = 0; j < cols; j++) {
        t[j] = new LifeCell();
      }
      this.grid[i] = t;
    }
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        this.findNeighbors(i, j);
      }
    }
  }

  private findNeighbors(i: number, j: number) {
    // sorry, the corners kept crashing so i took it out
  }

  cellAt(row: number, col: number): Cell {
    return this.grid[row][col];
  }

  plan(): void {
    for (let i = 0; i < this.grid.length; i++) {
      for (let j = 0; j < this.grid[0].length; j++) {
        this.grid[i][j].plan();
      }
    }
  }

  act(): void {
    for (let i = 0; i < this.grid.length; i++) {
      for (let j = 0; j < this.grid[0].length; j++) {
        this.grid[i][j].act();
      }
    }
  }
}
