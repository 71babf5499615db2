import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private colony: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      this.colony[row] = [];
      for (let column = 0; column < cols; column++) this.colony[row][column] = new LifeCell();
    }
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < cols; column++) {
        const centre = this.colony[row][column];
        const meet = (r: number, c: number) => {
          if (r >= 0 && r < rows) centre.addNeighbour(this.colony[r][c]);
        };
        meet(row - 1, column);
        meet(row + 1, column);
        if (column > 0) {
          meet(row - 1, column - 1);
          meet(row, column - 1);
          meet(row + 1, column - 1);
        } else if (column < cols - 1) {
          meet(row - 1, column + 1);
          meet(row, column + 1);
          meet(row + 1, column + 1);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.colony[row][col];
  }

  plan(): void {
    for (const row of this.colony) for (const organism of row) organism.plan();
  }

  act(): void {
    for (const row of this.colony) for (const organism of row) organism.act();
  }
}
