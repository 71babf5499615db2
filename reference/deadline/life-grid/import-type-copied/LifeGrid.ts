import type { Cell } from './Cell';
import type { Grid } from './Grid';
import type { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private store: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; ++r) {
      let one: Cell[] = [];
      for (let c = 0; c < cols; ++c) one.push(new LifeCell());
      this.store.push(one);
    }

    for (let r = 0; r < rows; ++r) {
      for (let c = 0; c < cols; ++c) {
        let places = [[r-1, c-1], [r-1, c], [r-1, c+1], [r, c-1], [r, c+1], [r+1, c-1], [r+1, c], [r+1, c+1]];
        places = places.filter(p => p[0] >= 0 && p[0] < rows);
        places = places.filter(p => p[1] >= 0 && p[1] < rows);
        for (const p of places) this.store[r][c].addNeighbor(this.store[p[0]][p[1]]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.store[row][col];
  }

  plan(): void {
    for (const one of this.store) { for (const x of one) { x.plan(); } }
  }

  act(): void {
    for (const one of this.store) { for (const x of one) { x.act(); } }
  }
}
