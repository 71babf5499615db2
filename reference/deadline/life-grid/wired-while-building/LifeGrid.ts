import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  readonly grid: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.grid[i] = [];
      for (let j = 0; j < cols; j++) {
        const fresh = new LifeCell();
        this.grid[i][j] = fresh;
        for (let a = -1; a <= 1; a++) {
          for (let b = -1; b <= 1; b++) {
            if (this.grid[i+a] && this.grid[i+a][j+b] && (a || b)) {
              fresh.addNeighbor(this.grid[i+a][j+b]);
            }
          }
        }
      }
    }
    //console.log(this.grid);
  }
  cellAt(row: number, col: number): Cell {
    return this.grid[row][col];
  }
  plan(): void {
    this.grid.forEach(function (r) {
      r.forEach(function (c) { c.plan(); });
    });
  }
  act(): void {
    this.grid.forEach(function (r) {
      r.forEach(function (c) { c.act(); });
    });
  }
}
