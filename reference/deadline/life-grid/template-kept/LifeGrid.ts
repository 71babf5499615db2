import type { Cell } from './Cell';
import type { Grid } from './Grid';
// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private table: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let a = 0; a < rows; a++) {
      let newRow: Cell[] = [];
      for (let b = 0; b < cols; b++) {
        newRow.push(new LifeCell());
      }
      this.table.push(newRow);
    }
    for (let a = 0; a < rows; a++) {
      for (let b = 0; b < cols; b++) {
        for (let c = 0; c < rows; c++) {
          if (Math.abs(a - c) > 1) continue;
          for (let d = 0; d < cols; d++) {
            if (Math.abs(b - d) > 1) continue;
            if (a === c && b === d) continue;
            this.table[a][b].addNeighbor(this.table[c][d]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.table[row][col];
  }

  plan(): void {
    for (const oneRow of this.table) {
      for (const item of oneRow) {
        item.plan();
      }
    }
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
