import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  cells: LifeCell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      let row = [];
      for (let j = 0; j < cols; j++) {
        row.push(new LifeCell());
      }
      this.cells.push(row);
    }
    // TODO neighbours
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    throw new Error('Not implemented');
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
