import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private b: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      let r = [];
      for (let j = 0; j < cols; j++) r.push(new LifeCell());
      this.b.push(r);
    }
    process.stdout.write("made " + rows + "x" + cols + "\n");
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (let k = i - 1; k < i + 2; k++) {
          if (k == -1 || k == rows) continue;
          for (let l = j - 1; l < j + 2; l++) {
            if (l == -1 || l == cols) continue;
            // console.log(i, j, k, l)
            if (k != i || l != j) this.b[i][j].addNeighbor(this.b[k][l]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.b[row][col];
  }

  plan(): void {
    for (let r of this.b) for (let c of r) c.plan();
  }

  act(): void {
    for (let r of this.b) for (let c of r) c.act();
  }
}
