import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private m: Cell[][] = [];

  constructor(public rows: number, public cols: number) {
    for (let r = 0; r < rows; r++) {
      this.m.push([]);
      for (let c = 0; c < cols; c++) this.m[r].push(new LifeCell());
    }
    // start at 1 or it crashes
    for (let r = 1; r < rows - 1; r++) {
      for (let c = 1; c < cols - 1; c++) {
        this.link(r, c, r - 1, c - 1);
        this.link(r, c, r - 1, c);
        this.link(r, c, r - 1, c + 1);
        this.link(r, c, r, c - 1);
        this.link(r, c, r, c + 1);
        this.link(r, c, r + 1, c - 1);
        this.link(r, c, r + 1, c);
        this.link(r, c, r + 1, c + 1);
      }
    }
  }

  private link(r: number, c: number, r2: number, c2: number) {
    this.m[r][c].addNeighbor(this.m[r2][c2]);
  }

  cellAt(row: number, col: number): Cell {
    return this.m[row][col];
  }

  plan(): void {
    for (let r = 0; r < this.rows; r++) for (let c = 0; c < this.cols; c++) this.m[r][c].plan();
  }

  act(): void {
    for (let r = 0; r < this.rows; r++) for (let c = 0; c < this.cols; c++) this.m[r][c].act();
  }
}
