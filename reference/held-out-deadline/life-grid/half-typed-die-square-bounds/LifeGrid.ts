import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  // ---------- fields ----------
  private static readonly STEPS = [
    [-1, -1], [-1, 0], [-1, 1],
    [ 0, -1],          [ 0, 1],
    [ 1, -1], [ 1, 0], [ 1, 1],
  ];
  private area: Cell[][] = [];

  // ---------- setup ----------
  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; ++r) {
      this.area[r] = [];
      for (let c = 0; c < cols; ++c) this.area[r][c] = new LifeCell();
    }
    for (let r = 0; r < rows; ++r) {
      for (let c = 0; c < cols; ++c) {
        for (const step of LifeGrid.STEPS) {
          const newR = r + step[0];
          const newC = c + step[1];
          const rowOk = newR >= 0 && newR < rows;
          const colOk = newC >= 0 && newC < rows;
          if (rowOk && colOk) this.area[r][c].addNeighbor(this.area[newR][newC]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.area[row][col];
  }

  // ---------- game ----------
  plan(): void {
    this.area.forEach(function (r) { r.forEach(function (c) { c.plan(); }); });
  }

  act(): void {
    this.area.forEach(function (r) { r.forEach(function (c) { c.act(); }); });
  }
}
