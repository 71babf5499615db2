import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private everything: Cell[][];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    this.everything = [];
    for (let down = 0; down < rows; down++) {
      this.everything[down] = [];
      for (let across = 0; across < cols; across++) {
        this.everything[down][across] = new LifeCell();
      }
    }
    // neighbours go here
  }

  cellAt(row: number, col: number): Cell {
    return this.everything[row][col];
  }

  plan(): void {
    throw new Error('Not implemented');
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
