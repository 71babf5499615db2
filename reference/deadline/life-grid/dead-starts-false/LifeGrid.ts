import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private land: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r += 1) {
      this.land.push([]);
    }
    for (let strip of this.land) {
      for (let c = 0; c < cols; c += 1) {
        strip.push(new LifeCell());
      }
    }

    const L = this.land;
    for (let r = 0; r < rows; r += 1) {
      for (let c = 0; c < cols; c += 1) {
        const N = r != 0;
        const S = r != rows - 1;
        const W = c != 0;
        const E = c != cols - 1;

        if (N)      { L[r][c].addNeighbor(L[r - 1][c]); }
        if (S)      { L[r][c].addNeighbor(L[r + 1][c]); }
        if (E)      { L[r][c].addNeighbor(L[r][c + 1]); }
        if (W)      { L[r][c].addNeighbor(L[r][c - 1]); }
        if (N && E) { L[r][c].addNeighbor(L[r - 1][c + 1]); }
        if (N && W) { L[r][c].addNeighbor(L[r - 1][c - 1]); }
        if (S && E) { L[r][c].addNeighbor(L[r + 1][c + 1]); }
        if (S && E) { L[r][c].addNeighbor(L[r + 1][c + 1]); }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.land[row][col];
  }

  plan(): void {
    for (let strip of this.land) {
      for (let k = 0; k < strip.length; k += 1) {
        strip[k].plan();
      }
    }
  }

  act(): void {
    for (let strip of this.land) {
      for (let k = 0; k < strip.length; k += 1) {
        strip[k].act();
      }
    }
  }
}
