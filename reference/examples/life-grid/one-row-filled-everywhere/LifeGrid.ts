import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  static readonly DR = [-1, -1, -1, 0, 0, 1, 1, 1];
  static readonly DC = [-1, 0, 1, -1, 1, -1, 0, 1];

  private g: LifeCell[][];

  constructor(rows: number, cols: number) {
    this.g = new Array(rows).fill(new Array(cols).fill(null).map(() => new LifeCell()));
    for (let r = 0; r < rows; r++)
      for (let c = 0; c < cols; c++)
        for (let k = 0; k < 8; k++) {
          const nr = r + LifeGrid.DR[k];
          const nc = c + LifeGrid.DC[k];
          if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
          this.g[r][c].addNeighbor(this.g[nr][nc]);
        }
  }

  cellAt(row: number, col: number): LifeCell {
    return this.g[row][col];
  }

  plan(): void {
    this.g.forEach((row) => row.forEach((x) => x.plan()));
  }

  act(): void {
    this.g.forEach((row) => row.forEach((x) => x.act()));
  }
}
