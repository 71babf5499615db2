import type { Cell } from './Cell';
import type { Grid } from './Grid';
// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private grid: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.grid.push([]);
      for (let j = 0; j < cols; j++) {
        this.grid[i].push(new LifeCell());
      }
    }
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        if (i != 0) {
          this.grid[i][j].addNeighbor(this.grid[i - 1][j]);
          if (j != 0) this.grid[i][j].addNeighbor(this.grid[i - 1][j - 1]);
          if (j != cols - 1) this.grid[i][j].addNeighbor(this.grid[i - 1][j + 1]);
        }
        if (i != rows - 1) {
          this.grid[i][j].addNeighbor(this.grid[i + 1][j]);
          if (j != 0) this.grid[i][j].addNeighbor(this.grid[i + 1][j - 1]);
          if (j != cols - 1) this.grid[i][j].addNeighbor(this.grid[i + 1][j + 1]);
        }
        if (j != 0) this.grid[i][j].addNeighbor(this.grid[i][j - 1]);
        if (j != cols - 1) this.grid[i][j].addNeighbor(this.grid[i][j + 1]);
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
