import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private g: Cell[][] = [];

  constructor(rows: number, cols: number) {
    // make the cells
    for (let r = 0; r < rows; r++) {
      this.g.push(new Array(cols).fill(new LifeCell()));
    }
    // hook them up
    for (let r = 0; r < rows; r++)
      for (let c = 0; c < cols; c++)
        for (let p of [r - 1, r, r + 1])
          for (let q of [c - 1, c, c + 1])
            if (p >= 0 && p < rows && q >= 0 && q < cols && !(p == r && q == c))
              this.g[r][c].addNeighbor(this.g[p][q]);
  }
  cellAt(row: number, col: number) {
    return this.g[row][col];
  }
  plan() {
    for (let r of this.g) for (let x of r) x.plan();
  }
  act() {
    for (let r of this.g) for (let x of r) x.act();
  }
}
