import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private arr: Cell[][] = [];
  private lastRow: number;
  private lastCol: number;

  constructor(rows: number, cols: number) {
    this.lastRow = rows - 1;
    this.lastCol = cols - 1;
    for (let i = 0; i <= this.lastRow; i++) {
      this.arr[i] = [];
      for (let j = 0; j <= this.lastCol; j++) {
        this.arr[i][j] = new LifeCell();
      }
    }
    for (let i = 0; i <= this.lastRow; i++) {
      for (let j = 0; j <= this.lastCol; j++) {
        let up = i != 0;
        let down = i != this.lastRow;
        let left = j != 0;
        let right = j != this.lastCol;
        let me = this.arr[i][j];
        if (up) {
          if (left) me.addNeighbor(this.arr[i-1][j-1]);
          me.addNeighbor(this.arr[i-1][j]);
          if (right) me.addNeighbor(this.arr[i-1][j+1]);
        }
        if (left) me.addNeighbor(this.arr[i][j-1]);
        if (right) me.addNeighbor(this.arr[i][j+1]);
        if (down) {
          if (left) me.addNeighbor(this.arr[i+1][j-1]);
          me.addNeighbor(this.arr[i+1][j]);
          if (right) me.addNeighbor(this.arr[i+1][j+1]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.arr[row][col];
  }

  plan(): void {
    for (let i = 0; i <= this.lastRow; i++) {
      for (let j = 0; j <= this.lastCol; j++) {
        this.arr[i][j].plan();
      }
    }
  }

  act(): void {
    for (let i = 1; i <= this.lastRow; i++) {
      for (let j = 0; j <= this.lastCol; j++) {
        this.arr[i][j].act();
      }
    }
  }
}
