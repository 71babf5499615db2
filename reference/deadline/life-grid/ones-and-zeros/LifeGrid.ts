import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private arr: LifeCell[][] = [];
  private n: number;
  private m: number;

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    this.n = rows;
    this.m = cols;
    for (var i = 0; i < rows; i++) {
      this.arr[i] = [];
      for (var j = 0; j < cols; j++) {
        this.arr[i][j] = new LifeCell();
      }
    }
    var di = [-1, -1, -1, 0, 0, 1, 1, 1];
    var dj = [-1, 0, 1, -1, 1, -1, 0, 1];
    for (var i = 0; i < rows; i++) {
      for (var j = 0; j < cols; j++) {
        for (var k = 0; k < 8; k++) {
          var p = i + di[k];
          var q = j + dj[k];
          if (p > -1 && p < rows && q > -1 && q < cols) {
            this.arr[i][j].addNeighbor(this.arr[p][q]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.arr[row][col];
  }

  plan(): void {
    for (var i = 0; i < this.n; i++) {
      for (var j = 0; j < this.m; j++) {
        this.arr[i][j].plan();
      }
    }
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
