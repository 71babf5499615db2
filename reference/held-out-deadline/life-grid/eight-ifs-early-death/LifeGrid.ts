import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private g: LifeCell[][];

  constructor(rows: number, cols: number) {
    this.g = [];
    for (let r = 0; r < rows; r++) {
      this.g.push([]);
      for (let c = 0; c < cols; c++) {
        this.g[r].push(new LifeCell());
      }
    }

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const me = this.g[r][c];
        const hasUp = r > 0;
        const hasDown = r < rows - 1;
        const hasLeft = c > 1;
        const hasRight = c < cols - 1;

        if (hasUp) me.addNeighbor(this.g[r - 1][c]);
        if (hasDown) me.addNeighbor(this.g[r + 1][c]);
        if (hasLeft) me.addNeighbor(this.g[r][c - 1]);
        if (hasRight) me.addNeighbor(this.g[r][c + 1]);
        if (hasUp && hasLeft) me.addNeighbor(this.g[r - 1][c - 1]);
        if (hasUp && hasRight) me.addNeighbor(this.g[r - 1][c + 1]);
        if (hasDown && hasLeft) me.addNeighbor(this.g[r + 1][c - 1]);
        if (hasDown && hasRight) me.addNeighbor(this.g[r + 1][c + 1]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.g[row][col];
  }

  plan(): void {
    for (const row of this.g) {
      for (const me of row) me.plan();
    }
  }

  act(): void {
    for (const row of this.g) {
      for (const me of row) me.act();
    }
  }
}
