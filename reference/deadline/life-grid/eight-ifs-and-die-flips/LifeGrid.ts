import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private grid: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.grid[r] = [];
      for (let c = 0; c < cols; c++) {
        this.grid[r][c] = new LifeCell();
      }
    }

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        let cell = this.grid[r][c];
        //up
        if (r > 0) cell.addNeighbor(this.grid[r-1][c]);
        //down
        if (r < rows-1) cell.addNeighbor(this.grid[r+1][c]);
        //left
        if (c > 0) cell.addNeighbor(this.grid[r][c-1]);
        //right
        if (c < cols-1) cell.addNeighbor(this.grid[r][c+1]);
        //up left
        if (r > 0 && c > 1) cell.addNeighbor(this.grid[r-1][c-1]);
        //up right
        if (r > 0 && c < cols-1) cell.addNeighbor(this.grid[r-1][c+1]);
        //down left
        if (r < rows-1 && c > 0) cell.addNeighbor(this.grid[r+1][c-1]);
        //down right
        if (r < rows-1 && c < cols-1) cell.addNeighbor(this.grid[r+1][c+1]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.grid[row][col];
  }

  plan(): void {
    for (let r = 0; r < this.grid.length; r++) {
      for (let c = 0; c < this.grid[r].length; c++) {
        this.grid[r][c].plan();
      }
    }
  }

  act(): void {
    for (let r = 0; r < this.grid.length; r++) {
      for (let c = 0; c < this.grid[r].length; c++) {
        this.grid[r][c].act();
      }
    }
  }
}
