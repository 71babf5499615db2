import type { Cell } from './Cell';
import type { Grid } from './Grid';
// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private spaces: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let down = 0; down < rows; down++) {
      this.spaces[down] = [];
      for (let over = 0; over < cols; over++) {
        this.spaces[down][over] = new LifeCell();
      }
    }
    for (let down = 0; down < rows; down++) {
      for (let over = 0; over < cols; over++) {
        const top = down === 0 ? 0 : down - 1;
        const bottom = down === rows - 1 ? down : down + 1;
        const left = over === 0 ? 0 : over - 1;
        const right = over === cols - 1 ? over : over + 1;
        for (let i = top; i <= bottom; i++) {
          for (let j = left; j <= right; j++) {
            if (i !== down || j !== over) {
              this.spaces[down][over].addNeighbor(this.spaces[i][j]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.spaces[row][col];
  }

  plan(): void {
    for (const row of this.spaces) {
      for (const space of row) {
        space.plan();
      }
    }
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
