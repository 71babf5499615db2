import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  #squares: LifeCell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      this.#squares[row] = [];
      for (let col = 0; col < cols; col++) {
        this.#squares[row][col] = new LifeCell();
      }
    }
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const top = Math.max(0, row - 1);
        const bottom = Math.min(rows - 1, row + 1);
        const left = Math.max(0, col - 1);
        const right = Math.min(cols - 1, col + 1);
        for (let r = top; r <= bottom; r++) {
          for (let c = left; c <= right; c++) {
            if (r !== row || c !== col) {
              this.#squares[row][col].addNeighbor(this.#squares[r][c]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.#squares[row][col];
  }

  plan(): void {
    this.#squares.forEach((row) => row.forEach((sq) => sq.plan()));
  }

  act(): void {
    this.#squares.forEach((row) => row.forEach((sq) => sq.act()));
  }
}
