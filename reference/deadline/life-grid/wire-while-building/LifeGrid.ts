import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private matrix: Cell[][] = [];

  // one pass: every new cell meets the ones that already exist
  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.matrix[r] = [];
      for (let c = 0; c < cols; c++) {
        const fresh = new LifeCell();
        this.matrix[r][c] = fresh;
        if (c > 0) {
          fresh.addNeighbor(this.matrix[r][c - 1]);
          this.matrix[r][c - 1].addNeighbor(fresh);
        }
        if (r > 0) {
          const above = this.matrix[r - 1];
          fresh.addNeighbor(above[c]);
          above[c].addNeighbor(fresh);
          if (c > 0) {
            fresh.addNeighbor(above[c - 1]);
            above[c - 1].addNeighbor(fresh);
          }
          if (c + 1 < cols) {
            fresh.addNeighbor(above[c + 1]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.matrix[row][col];
  }

  plan(): void {
    this.matrix.forEach((row) => row.forEach((cell) => cell.plan()));
  }

  act(): void {
    this.matrix.forEach((row) => row.forEach((cell) => cell.act()));
  }
}
