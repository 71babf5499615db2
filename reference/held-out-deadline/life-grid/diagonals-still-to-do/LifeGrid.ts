import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private b: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (var i = 0; i < rows; i++) {
      this.b[i] = [];
      for (var j = 0; j < cols; j++) {
        this.b[i][j] = new LifeCell();
      }
    }

    for (var i = 0; i < rows; i++) {
      for (var j = 0; j < cols; j++) {
        if (i != 0) this.b[i][j].addNeighbor(this.b[i - 1][j]); // up
        if (i != rows - 1) this.b[i][j].addNeighbor(this.b[i + 1][j]); // down
        if (j != 0) this.b[i][j].addNeighbor(this.b[i][j - 1]); // left
        if (j != cols - 1) this.b[i][j].addNeighbor(this.b[i][j + 1]); // right
        // TODO the other 4
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.b[row][col];
  }

  plan(): void {
    for (var i = 0; i < this.b.length; i++) {
      for (var j = 0; j < this.b[0].length; j++) this.b[i][j].plan();
    }
  }

  act(): void {
    for (var i = 0; i < this.b.length; i++) {
      for (var j = 0; j < this.b[0].length; j++) this.b[i][j].act();
    }
  }
}
