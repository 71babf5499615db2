import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private colony: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    this.initialise(rows, cols);

    // Side by side
    for (let r = 0; r < rows; r++) {
      for (let c = 1; c < cols; c++) {
        this.pair(this.colony[r][c - 1], this.colony[r][c]);
      }
    }
    // One above the other
    for (let r = 1; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        this.pair(this.colony[r - 1][c], this.colony[r][c]);
      }
    }
    // Both diagonals
    for (let r = 1; r < rows; r++) {
      for (let c = 1; c < cols; c++) {
        this.pair(this.colony[r - 1][c - 1], this.colony[r][c]);
        this.pair(this.colony[r - 1][c], this.colony[r][c - 1]);
      }
    }
  }

  private initialise(rows: number, cols: number): void {
    for (let r = 0; r < rows; r++) {
      this.colony[r] = Array.from({ length: cols }, () => new LifeCell());
    }
  }

  private pair(first: LifeCell, second: LifeCell): void {
    first.addNeighbour(second);
    second.addNeighbour(first);
  }

  cellAt(row: number, col: number): Cell {
    return this.colony[row][col];
  }

  plan(): void {
    for (const square of this.colony.flat()) {
      square.plan();
    }
  }

  act(): void {
    for (const square of this.colony.flat()) {
      square.act();
    }
  }
}
