import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  town: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    let r = 0;
    while (r < rows) {
      this.town[r] = [];
      let c = 0;
      while (c < cols) {
        this.town[r][c] = new LifeCell();
        c++;
      }
      r++;
    }
    for (r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        this.pair(r, c, r, c + 1);
        this.pair(r, c, r + 1, c + 1);
        this.pair(r, c, r + 1, c);
        this.pair(r, c, r + 1, c - 1);
      }
    }
  }

  private pair(r1: number, c1: number, r2: number, c2: number): void {
    if (r2 >= this.town.length || c2 < 0 || c2 >= this.town[0].length) return;
    this.town[r1][c1].addNeighbor(this.town[r2][c2]);
    this.town[r2][c2].addNeighbor(this.town[r1][c1]);
  }

  cellAt(row: number, col: number): Cell {
    return this.town[row][col];
  }

  plan(): void {
    for (const road of this.town) for (const house of road) house.plan();
  }

  act(): void {
    for (const road of this.town) for (const house of road) house.act();
  }
}
