import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private grid: LifeCell[][] = [];
  private numRows: number;
  private numCols: number;

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    this.numRows = rows;
    this.numCols = cols;
    for (let i = 0; i < rows; i++) {
      this.grid.push([]);
      for (let j = 0; j < cols; j++) {
        this.grid[i].push(new LifeCell());
      }
    }
    const di = [-1, -1, -1, 0, 0, 1, 1, 1];
    const dj = [-1, 0, 1, -1, 1, -1, 0, 1];
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (let d = 0; d < 8; d++) {
          let a = i + di[d];
          let b = j + dj[d];
          if (a > -1 && b > -1 && a < rows && b < cols) {
            this.grid[i][j].addNeighbor(this.grid[a][b]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.grid[row][col];
  }

  plan(): void {
    for (let i = 0; i < this.numRows; i++) {
      for (let j = 0; j < this.numCols; j++) {
        this.grid[i][j].plan();
      }
    }
  }

  act(): void {
    for (let i = 0; i < this.numRows; i++) {
      for (let j = 0; j < this.
    }
  }
}
