import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private byRow: Record<number, Cell[]> = {};

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    // stage 2
    for (let r = 0; r < rows; r++) {
      this.byRow[r] = [];
      for (let c = 0; c < cols; c++) {
        this.byRow[r].push(new LifeCell());
      }
    }
    // stage 5
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let r2 = Math.max(0, r - 1); r2 <= Math.min(rows - 1, r + 1); r2++) {
          for (let c2 = Math.max(0, c - 1); c2 <= Math.min(cols - 1, c + 1); c2++) {
            if (r2 !== r || c2 !== c) {
              this.byRow[r][c].addNeighbor(this.byRow[r2][c2]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.byRow[row][col];
  }

  plan(): void {
    for (const cells of Object.values(this.byRow)) {
      cells.forEach((cell) => cell.plan());
    }
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
