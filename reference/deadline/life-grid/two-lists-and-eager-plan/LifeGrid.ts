import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private byRow: Cell[][] = [];
  private inOrder: Cell[] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; ++r) {
      this.byRow.push([]);
      for (let c = 0; c < cols; ++c) {
        const made = new LifeCell();
        this.byRow[r].push(made);
        this.inOrder.push(made);
      }
    }
    for (let r = 0; r < rows; ++r) {
      for (let c = 0; c < cols; ++c) {
        const me = this.byRow[r][c];
        const above = r > 0 ? this.byRow[r - 1] : [];
        const below = r + 1 < rows ? this.byRow[r + 1] : [];
        for (let k = c - 1; k <= c + 1; ++k) {
          if (above[k]) me.addNeighbor(above[k]);
          if (below[k]) me.addNeighbor(below[k]);
          if (k != c && this.byRow[r][k]) me.addNeighbor(this.byRow[r][k]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.byRow[row][col];
  }

  plan(): void {
    for (const c of this.inOrder) c.plan();
    for (const c of this.inOrder) c.act();
  }

  act(): void {
    // nothing left to do, plan handles it
  }
}
