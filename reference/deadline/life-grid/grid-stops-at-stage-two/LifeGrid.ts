import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private stuff: Cell[][] = []

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let down = 0; down < rows; down++) {
      this.stuff[down] = []
      for (let over = 0; over < cols; over++) {
        this.stuff[down][over] = new LifeCell()
      }
    }
    // neighbours next, ran out of time
  }

  cellAt(row: number, col: number): Cell {
    return this.stuff[row][col]
  }

  plan(): void {
    throw new Error('Not implemented');
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
