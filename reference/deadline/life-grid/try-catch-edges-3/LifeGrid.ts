import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private table: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; ++r) {
      this.table[r] = [];
      for (let c = 0; c < cols; ++c) this.table[r][c] = new LifeCell();
    }
    for (let r = 0; r < rows; ++r) {
      for (let c = 0; c < cols; ++c) {
        for (let v = -1; v < 2; ++v) {
          for (let h = -1; h < 2; ++h) {
            if (v === 0 && h === 0) continue;
            try {
              this.table[r][c].addNeighbor(this.table[r + v][c + h]);
            } catch (e) {
              // out of bounds, ignore
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.table[row][col];
  }

  plan(): void {
    for (const tableRow of this.table) {
      for (const entry of tableRow) entry.plan();
    }
  }

  act(): void {
    for (const tableRow of this.table) {
      for (const entry of tableRow) entry.act();
    }
  }
}
