import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private arr: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.arr.push([]);
      for (let j = 0; j < cols; j++) {
        this.arr[i].push(new LifeCell());
        this.introduce(i, j);
      }
    }
  }

  private introduce(i: number, j: number) {
    for (let p of [i - 1, i, i + 1]) {
      for (let q of [j - 1, j, j + 1]) {
        let n = this.arr[p]?.[q];
        if (n && n != this.arr[i][j]) this.arr[i][j].addNeighbor(n);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.arr[row][col];
  }

  plan(): void {
    for (let item of this.arr.flat()) item.plan();
  }

  act(): void {
    for (let item of this.arr.flat()) item.act();
  }
}
