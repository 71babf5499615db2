import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private g: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.g[r] = [];
      for (let c = 0; c < cols; c++) {
        this.g[r][c] = new LifeCell();
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const me = this.g[r][c];
        const N = r > 0, S = r < rows - 1, W = c > 0, E = c < cols - 1;
        if (N) me.addNeighbor(this.g[r - 1][c]);
        if (S) me.addNeighbor(this.g[r + 1][c]);
        if (W) me.addNeighbor(this.g[r][c - 1]);
        if (E) me.addNeighbor(this.g[r][c + 1]);
        if (N && W) me.addNeighbor(this.g[r - 1][c - 1]);
        if (N && E) me.addNeighbor(this.g[r - 1][c + 1]);
        if (S && W) me.addNeighbor(this.g[r + 1][c - 1]);
        if (S && E) me.addNeighbor(this.g[r + 1][c + 1]);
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
