import type { Cell } from './Cell';
import type { Grid } from './Grid';
// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    throw new Error('Not implemented');
  }

  cellAt(row: number, col: number): Cell {
    throw new Error('Not implemented');
  }

  plan(): void {
    throw new Error('Not implemented');
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
