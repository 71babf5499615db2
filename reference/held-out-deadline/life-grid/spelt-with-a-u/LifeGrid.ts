import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private colony: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    this.initialise(rows, cols);
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const centre = this.colony[row][col];
        for (const line of this.colony.slice(Math.max(row - 1, 0), row + 2)) {
          for (const other of line.slice(Math.max(col - 1, 0), col + 2)) {
            if (other !== centre) {
              centre.addNeighbour(other);
            }
          }
        }
      }
    }
  }

  private initialise(rows: number, cols: number): void {
    for (let row = 0; row < rows; row++) {
      this.colony[row] = new Array(cols).fill(null).map(() => new LifeCell());
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.colony[row][col];
  }

  plan(): void {
    this.colony.forEach((line) => line.forEach((cell) => cell.plan()));
  }

  act(): void {
    this.colony.forEach((line) => line.forEach((cell) => cell.act()));
  }
}
