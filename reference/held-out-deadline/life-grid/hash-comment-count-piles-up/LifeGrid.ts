import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private thegrid: Record<number, Cell[]> = {};

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.thegrid[i] = [];
      for (let j = 0; j < cols; j++) this.thegrid[i].push(new LifeCell());
    }

    # now give every cell its neighbors
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (let k = i - 1; k <= i + 1; k++) {
          if (!(k in this.thegrid)) continue;
          if (j > 0) this.thegrid[i][j].addNeighbor(this.thegrid[k][j - 1]);
          if (k != i) this.thegrid[i][j].addNeighbor(this.thegrid[k][j]);
          if (j < cols - 1) this.thegrid[i][j].addNeighbor(this.thegrid[k][j + 1]);
        }
      }
    }
  }

  cellAt(row: number, col: number) {
    return this.thegrid[row][col];
  }

  plan() {
    Object.values(this.thegrid).forEach((r) => r.forEach((c) => c.plan()));
  }

  act() {
    Object.values(this.thegrid).forEach((r) => r.forEach((c) => c.act()));
  }
}
