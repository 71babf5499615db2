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
        // N
        if (r > 0) me.addNeighbor(this.g[r - 1][c]);
        // NE
        if (r > 0 && c < cols - 1) me.addNeighbor(this.g[r - 1][c + 1]);
        // E
        if (c < cols - 1) me.addNeighbor(this.g[r][c + 1]);
        // SE
        if (r < rows - 1 && c < cols - 1) me.addNeighbor(this.g[r + 1][c + 1]);
        // S
        if (r < rows - 1) me.addNeighbor(this.g[r + 1][c]);
        // SW
        if (r < rows - 1 && c > 0) me.addNeighbor(this.g[r + 1][r - 1]);
        // W
        if (c > 0) me.addNeighbor(this.g[r][c - 1]);
        // NW
        if (r > 0 && c > 0) me.addNeighbor(this.g[r - 1][c - 1]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.g[row][col];
  }

  plan(): void {
    this.g.forEach((row) => row.forEach((x) => x.plan()));
  }

  act(): void {
    this.g.forEach((row) => row.forEach((x) => x.act()));
  }
}
