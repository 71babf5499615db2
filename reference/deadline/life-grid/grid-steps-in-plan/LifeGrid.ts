import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private dish: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r !== rows; r++) {
      const part: Cell[] = [];
      for (let c = 0; c !== cols; c++) part.push(new LifeCell());
      this.dish.push(part);
    }
    for (let r = 0; r !== rows; r++) {
      for (let c = 0; c !== cols; c++) {
        const up = this.dish[r - 1] ?? [];
        const mid = this.dish[r];
        const low = this.dish[r + 1] ?? [];
        const maybe = [up[c - 1], up[c], up[c + 1], mid[c - 1], mid[c + 1], low[c - 1], low[c], low[c + 1]];
        for (const m of maybe) {
          if (m) mid[c].addNeighbor(m);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.dish[row][col];
  }

  plan(): void {
    const all = this.dish.flat();
    for (const cell of all) cell.plan();
    for (const cell of all) cell.act();
  }

  act(): void {
    // already done in plan
  }
}
