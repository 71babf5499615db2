import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private squares: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    this.initialise(rows, cols);
    for (const [r, row] of this.squares.entries()) {
      for (const [c, centre] of row.entries()) {
        for (const nearRow of this.squares.slice(Math.max(r - 1, 0), r + 2)) {
          for (const near of nearRow.slice(Math.max(c - 1, 0), c + 2)) {
            if (near !== centre) centre.addNeighbour(near);
          }
        }
      }
    }
  }

  private initialise(rows: number, cols: number): void {
    for (let r = 0; r < rows; r++) {
      this.squares.push(Array.from({ length: cols }, () => new LifeCell()));
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.squares[row][col];
  }

  plan(): void {
    for (const row of this.squares) row.forEach((square) => square.plan());
  }

  act(): void {
    for (const row of this.squares) row.forEach((square) => square.act());
  }
}
