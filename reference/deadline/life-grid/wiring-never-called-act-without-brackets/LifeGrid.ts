import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private layout: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.layout[r] = [];
      for (let c = 0; c < cols; c++) {
        this.layout[r][c] = new LifeCell();
      }
    }
  }

  private setUpNeighbors(rows: number, cols: number): void {
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (const [a, b] of [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [1, 1], [-1, 1], [1, -1]]) {
          if (r + a < 0 || r + a >= rows) continue;
          if (c + b < 0 || c + b >= cols) continue;
          this.cellAt(r, c).addNeighbor(this.cellAt(r + a, c + b));
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.layout[row][col];
  }

  plan(): void {
    for (const cell of this.layout.flat()) {
      cell.plan();
    }
  }

  act(): void {
    for (const cell of this.layout.flat()) {
      cell.act;
    }
  }
}
