import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  protected g: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      let t: Cell[] = [];
      for (let j = 0; j < cols; j++) t.push(new LifeCell());
      this.g.push(t);
    }
    for (let i = 0; i < rows; i++)
      for (let j = 0; j < cols; j++)
        for (let p = Math.max(0, i - 1); p <= Math.min(rows - 1, i + 1); p++)
          for (let q = Math.max(0, j - 1); q <= Math.min(cols - 1, j + 1); q++)
            if (p != i || q != j) this.g[i][j].addNeighbor(this.g[p][q]);
  }
  cellAt(row: number, col: number): Cell {
    return this.g[row][col];
  }
  plan(): void {
    for (let i = 0; i < this.g.length; i++)
      for (let j = 0; j < this.g[i].length; j++) this.g[i][j].plan();
  }
  act(): void {
    for (let i = 0; i < this.g.length; i++)
      for (let j = 0; j < this.g[i].
  }
}
