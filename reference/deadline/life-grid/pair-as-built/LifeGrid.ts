import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

function pair(first: Cell, second: Cell): void {
  first.addNeighbor(second);
  first.addNeighbor(second);
}

export class LifeGrid implements Grid {
  private field: Cell[][] = [];
  private everyone: Cell[] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.field.push([]);
      for (let c = 0; c < cols; c++) {
        const fresh = new LifeCell();
        this.field[r].push(fresh);
        this.everyone.push(fresh);

        /* pair it with the ones that are already made */
        if (c > 0) pair(fresh, this.field[r][c - 1]);
        if (r > 0) {
          const above = this.field[r - 1];
          pair(fresh, above[c]);
          if (c > 0) pair(fresh, above[c - 1]);
          if (c + 1 < cols) pair(fresh, above[c + 1]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.field[row][col];
  }

  plan(): void {
    for (const one of this.everyone) one.plan();
  }

  act(): void {
    for (const one of this.everyone) one.act();
  }
}
