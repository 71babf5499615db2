import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private data: Cell[][] = [];
  private m: number;
  private n: number;

  constructor(rows: number, cols: number) {
    this.m = rows;
    this.n = cols;
    this.build();
    this.link();
  }

  private build() {
    this.data = new Array(this.m).fill([]);
    for (let i = 0; i < this.m; i++)
      for (let j = 0; j < this.n; j++)
        this.data[i][j] = new LifeCell();
  }

  private link() {
    for (let i = 0; i < this.m; i++)
      for (let j = 0; j < this.n; j++)
        for (let k = 0; k < 9; k++) {
          if (k == 4) continue; // middle of the 3x3
          let p = i + Math.floor(k / 3) - 1;
          let q = j + (k % 3) - 1;
          if (p >= 0 && p < this.m && q >= 0 && q < this.n)
            this.data[i][j].addNeighbor(this.data[p][q]);
        }
  }

  cellAt(row: number, col: number): Cell {
    return this.data[row][col];
  }

  plan(): void {
    for (let i = 0; i < this.m; i++)
      for (let j = 0; j < this.n; j++)
        this.data[i][j].plan();
  }

  act(): void {
    for (let i = 0; i < this.m; i++)
      for (let j = 0; j < this.n; j++)
        this.data[i][j].act();
  }
}
