import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  protected data: Cell[][] = [];

  constructor(rows: number, cols: number) {
    while (this.data.length < rows) {
      const row: Cell[] = [];
      while (row.length < cols) row.push(new LifeCell());
      this.data.push(row);
    }
    this.visit((me, r, c) => {
      for (let a = -1; a < 2; a++)
        for (let b = -1; b < 2; b++) {
          const other = this.data[r + a]?.[c + b];
          if (other && other !== me) me.addNeighbor(other);
        }
    });
  }

  private visit(fn: (cell: Cell, r: number, c: number) => void) {
    this.data.forEach((row, r) => row.forEach((cell, c) => fn(cell, r, c)));
  }

  cellAt(row: number, col: number): Cell { return this.data[row][col]; }
  plan(): void { this.visit((x) => x.plan()); }
  act(): void { this.visit((x) => x.act()); }
}
