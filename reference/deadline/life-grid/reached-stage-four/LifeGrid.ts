import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private grid: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    // stage 2
    for (let i = 0; i < rows; i++) {
      let r: Cell[] = [];
      for (let j = 0; j < cols; j++) {
        r.push(new LifeCell());
      }
      this.grid.push(r);
    }
    // stage 5
  }

  cellAt(row: number, col: number): Cell {
    return this.grid[row][col];
  }

  plan(): void {
    throw new Error('Not implemented');
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
