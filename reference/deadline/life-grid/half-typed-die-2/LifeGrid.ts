import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private rowsOfCells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let y = 0; y < rows; y++) {
      this.rowsOfCells.push(new Array(cols).fill(null).map(() => new LifeCell()));
    }
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        const top = y == 0 ? 0 : y - 1;
        const bottom = y == rows - 1 ? y : y + 1;
        const left = x == 0 ? 0 : x - 1;
        const right = x == cols - 1 ? x : x + 1;
        for (let yy = top; yy <= bottom; yy++) {
          for (let xx = left; xx <= right; xx++) {
            this.cellAt(y, x).addNeighbor(this.cellAt(yy, xx));
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.rowsOfCells[row][col];
  }

  plan(): void {
    for (const r of this.rowsOfCells) r.forEach(c => c.plan());
  }

  act(): void {
    for (const r of this.rowsOfCells) r.forEach(c => c.act());
  }
}
