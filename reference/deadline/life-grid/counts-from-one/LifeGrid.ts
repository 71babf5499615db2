import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private A: Cell[][] = []; // an m x n matrix

  constructor(m: number, n: number) {
    for (let i = 1; i <= m; i++) {
      const v: Cell[] = [];
      for (let j = 1; j <= n; j++) v.push(new LifeCell());
      this.A.push(v);
    }

    // neighbours are at distance 1 in the max norm
    for (let i = 0; i < m; i++)
      for (let j = 0; j < n; j++)
        for (let k = Math.max(i - 1, 0); k < Math.min(i + 2, m); k++)
          for (let l = 0; l < n; l++)
            if (Math.max(Math.abs(i - k), Math.abs(j - l)) === 1)
              this.A[i][j].addNeighbor(this.A[k][l]);
  }

  cellAt(row: number, col: number): Cell {
    // arrays start at 0
    return this.A[row - 1][col - 1];
  }

  plan(): void {
    for (const v of this.A) for (const a of v) a.plan();
  }

  act(): void {
    for (const v of this.A) for (const a of v) a.act();
  }
}
