import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

class LifeGrid implements Grid {
  private m: number;
  private n: number;
  private a: Cell[][];

  constructor(rows: number, cols: number) {
    this.m = rows;
    this.n = cols;
    this.a = [];
    for (let i = 0; i < rows; i++)
      this.a.push([...Array(cols)].map(_ => new LifeCell()));

    /* the row above, my row, the row below */
    for (let i = 0; i < rows; i++)
      for (let j = 0; j < cols; j++)
        for (const strip of this.a.slice(i == 0 ? 0 : i - 1, i + 2))
          for (const other of strip.slice(j == 0 ? 0 : j - 1, j + 2))
            if (other != this.a[i][j])
              this.a[i][j].addNeighbor(other);
  }

  cellAt(row: number, col: number): Cell {
    return this.a[row][col];
  }

  plan(): void {
    for (let i = 0; i < this.m; i++)
      for (let j = 0; j < this.n; i++)
        this.a[i][j].plan();
  }

  act(): void {
    for (let i = 0; i < this.m; i++)
      for (let j = 0; j < this.n; j++)
        this.a[i][j].act();
  }
}
