import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private myGrid: Cell[][] = [];
  private myRows: number;
  private myCols: number;

  constructor(rows: number, cols: number) {
    this.myRows = rows;
    this.myCols = cols;
    // make the cells
    for (let a = 0; a < rows; a++) {
      this.myGrid[a] = [];
      for (let b = 0; b < cols; b++) {
        this.myGrid[a][b] = new LifeCell();
      }
    }
    // do the neighbors
    const up = [-1, -1, -1, 0, 1, 1, 1, 0];
    const side = [-1, 0, 1, 1, 1, 0, -1, -1];
    for (let a = 0; a < rows; a++) {
      for (let b = 0; b < cols; b++) {
        for (let d = 0; d < 8; d++) {
          if (this.exists(a + up[d], b + side[d])) {
            this.cellAt(a, b).addNeighbor(this.cellAt(a + up[d], b + side[d]));
          }
        }
      }
    }
  }

  private exists(a: number, b: number): boolean {
    return a > -1 && b > -1 && a < this.myRows && b < this.myCols;
  }

  cellAt(row: number, col: number): Cell {
    return this.myGrid[row][col];
  }

  plan(): void {
    for (let a = 0; a < this.myRows; a++) {
      for (let b = 0; b < this.myCols; b++) {
        this.myGrid[a][b].plan();
      }
    }
  }

  act(): void {

  }
}
