import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  public data: Cell[][] = [];

  constructor(rows: number, cols: number) {
    var i, j;
    for (i = 0; i < rows; i++) {
      this.data[i] = [];
      for (j = 0; j < cols; j++) {
        this.data[i][j] = new LifeCell();
      }
    }
    for (i = 0; i < rows; i++) {
      for (j = 0; j < cols; j++) {
        var here = this.data[i][j];
        if (i != 0) here.addNeighbor(this.data[i - 1][j]); // above
        if (i != rows - 1) here.addNeighbor(this.data[i + 1][j]); // below
        if (j != 0) here.addNeighbor(this.data[i][j - 1]); // left
        if (j != cols - 1) here.addNeighbor(this.data[i][j + 1]); // right
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.data[row][col];
  }

  plan(): void {
    for (var i = 0; i < this.data.length; i++) {
      for (var j = 0; j < this.data[i].length; j++) {
        this.data[i][j].plan();
      }
    }
  }

  act(): void {
    for (var i = 0; i < this.data.length; i++) {
      for (var j = 0; j < this.data[i].length; j++) {
        this.data[i][j].act();
      }
    }
  }
}
