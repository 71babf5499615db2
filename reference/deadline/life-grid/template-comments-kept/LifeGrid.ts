import type { Cell } from './Cell';
import type { Grid } from './Grid';
// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private cells: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      this.cells.push([]);
      for (let col = 0; col < cols; col++) {
        this.cells[row].push(new LifeCell());
      }
    }
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        for (let a = Math.max(0, row - 1); a <= Math.min(rows - 1, row + 1); a++) {
          for (let b = Math.max(0, col - 1); b <= Math.min(cols - 1, col + 1); b++) {
            if (a !== row || b !== col) {
              this.cells[row][col].addNeighbor(this.cells[a][b]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    for (const row of this.cells) {
      for (const cell of row) {
        cell.plan();
      }
    }
  }

  act(): void {
    for (const row of this.cells) {
      for (const cell of row) {
        cell.act();
      }
    }
  }
}
