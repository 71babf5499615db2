import type { Cell } from './Cell';
import type { Grid } from './Grid';
// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private g: LifeCell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let a = 0; a < rows; a++) {
      this.g[a] = [];
      for (let b = 0; b < cols; b++) {
        this.g[a][b] = new LifeCell();
      }
    }
    for (let a = 0; a < rows; a++) {
      for (let b = 0; b < cols; b++) {
        const up = a !== 0;
        const down = a !== rows - 1;
        const left = b !== 0;
        const right = b !== cols - 1;
        const cell = this.g[a][b];
        if (up) {
          cell.addNeighbor(this.g[a - 1][b]);
          if (left) cell.addNeighbor(this.g[a - 1][b - 1]);
          if (right) cell.addNeighbor(this.g[a - 1][b + 1]);
        }
        if (down) {
          cell.addNeighbor(this.g[a + 1][b]);
          if (left) cell.addNeighbor(this.g[a + 1][b - 1]);
          if (right) cell.addNeighbor(this.g[a + 1][b + 1]);
        }
        if (left) cell.addNeighbor(this.g[a][b - 1]);
        if (right) cell.addNeighbor(this.g[a][b + 1]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.g[row][col];
  }

  plan(): void {
    for (const row of this.g) {
      for (const cell of row) {
        cell.plan();
      }
    }
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
