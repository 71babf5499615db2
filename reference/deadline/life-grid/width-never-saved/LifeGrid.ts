import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private town: Cell[][] = [];
  private height = 0;
  private width = 0;

  constructor(rows: number, cols: number) {
    this.height = rows;
    this.build();
    this.wire();
  }

  private build(): void {
    for (let r = 0; r < this.height; r++) {
      this.town[r] = [];
      for (let c = 0; c < this.width; c++) {
        this.town[r][c] = new LifeCell();
      }
    }
  }

  private wire(): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        const spots = [[r - 1, c - 1], [r - 1, c], [r - 1, c + 1], [r, c - 1], [r, c + 1], [r + 1, c - 1], [r + 1, c], [r + 1, c + 1]];
        for (const spot of spots) {
          if (this.exists(spot[0], spot[1])) this.town[r][c].addNeighbor(this.town[spot[0]][spot[1]]);
        }
      }
    }
  }

  private exists(r: number, c: number): boolean {
    return !(r < 0 || c < 0 || r >= this.height || c >= this.width);
  }

  cellAt(row: number, col: number): Cell {
    return this.town[row][col];
  }

  plan(): void {
    for (const road of this.town) road.forEach((house) => house.plan());
  }

  act(): void {
    for (const road of this.town) road.forEach((house) => house.act());
  }
}
