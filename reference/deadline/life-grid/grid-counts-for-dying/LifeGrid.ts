import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private arr: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.arr.push([]);
      for (let j = 0; j < cols; j++) this.arr[i].push(new LifeCell());
    }
    for (let i = 0; i < rows; i++)
      for (let j = 0; j < cols; j++)
        for (const n of this.around(i, j)) this.arr[i][j].addNeighbor(n);
  }

  private around(i: number, j: number): Cell[] {
    const out: Cell[] = [];
    for (let p = i - 1; p <= i + 1; p++)
      for (let q = j - 1; q <= j + 1; q++)
        if (this.arr[p] && this.arr[p][q] && (p != i || q != j)) out.push(this.arr[p][q]);
    return out;
  }

  cellAt(row: number, col: number): Cell { return this.arr[row][col]; }

  plan(): void {
    for (let i = 0; i < this.arr.length; i++) {
      for (let j = 0; j < this.arr[i].length; j++) {
        this.arr[i][j].plan();
        const live = this.around(i, j).filter(n => n.isAlive()).length;
        if (live < 2 || live > 3) {
          this.arr[i][j].die();
        }
      }
    }
  }

  act(): void {
    for (const row of this.arr) for (const c of row) c.act();
  }
}
