import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private columns: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let x = 0; x < cols; ++x) {
      this.columns[x] = new Array(rows);
      for (let y = 0; y < rows; ++y) this.columns[x][y] = new LifeCell();
    }
    for (let x = 0; x < cols; ++x) {
      for (let y = 0; y < rows; ++y) {
        for (const column of [this.columns[x - 1], this.columns[x], this.columns[x + 1]]) {
          if (!column) continue;
          if (y > 0) this.columns[x][y].addNeighbor(column[y - 1]);
          if (column !== this.columns[x]) this.columns[x][y].addNeighbor(column[y]);
          if (y + 1 < rows) this.columns[x][y].addNeighbor(column[y + 1]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.columns[col][row];
  }

  plan(): void {
    for (const column of this.columns) {
      for (const c of column) c.plan();
    }
  }

  act(): void {
    for (const column of this.columns) {
      for (const c of column) {
        // PERF: skip the empty space
        if (!c.isAlive()) continue;
        c.act();
      }
    }
  }
}
