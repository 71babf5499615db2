import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  protected m: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; ++i) {
      this.m[i] = [];
      for (let j = 0; j < cols; ++j) this.m[i][j] = new LifeCell();
    }
    for (let i = 0; i < rows; ++i)
      for (let j = 0; j < cols; ++j)
        for (let p = -1; p <= 1; ++p)
          for (let q = -1; q <= 1; ++q) {
            if (!p && !q) continue;
            // % stops it going out of bounds
            this.m[i][j].addNeighbor(this.m[(i + p + rows) % rows][(j + q + cols) % cols]);
          }
  }

  cellAt(r: number, c: number): Cell { return this.m[r][c]; }
  plan(): void { for (const r of this.m) for (const c of r) c.plan(); }
  act(): void { for (const r of this.m) for (const c of r) c.act(); }
}
