import type { Cell } from './Cell';
import type { Grid } from './Grid';
// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private spaces: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      this.spaces[row] = [];
      for (let col = 0; col < cols; col++) {
        this.spaces[row].push(new LifeCell());
      }
    }
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.tellAboutRow(row, col, row - 1, [col - 1, col, col + 1]);
        this.tellAboutRow(row, col, row, [col - 1, col + 1]);
        this.tellAboutRow(row, col, row + 1, [col - 1, col, col + 1]);
      }
    }
  }

  private tellAboutRow(row: number, col: number, otherRow: number, otherCols: number[]): void {
    if (this.spaces[otherRow] === undefined) return;
    for (const otherCol of otherCols) {
      const other = this.spaces[otherRow][otherCol];
      if (other !== undefined) this.cellAt(row, col).addNeighbor(other);
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.spaces[row][col];
  }

  plan(): void {
    for (const space of this.spaces.flat()) space.plan();
  }

  act(): void {
    for (const space of this.spaces.flat()) space.act();
  }
}
