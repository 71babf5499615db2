import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private arr: Cell[][];

  constructor(rows: number, cols: number) {
    this.arr = new Array(rows);
    for (var i = 0; i < rows; i++) {
      this.arr[i] = new Array(cols).fill(new LifeCell());
    }
    for (var i = 0; i < rows; i++) {
      for (var j = 0; j < cols; j++) {
        for (var k = Math.max(0, i - 1); k <= Math.min(rows - 1, i + 1); k++) {
          for (var l = Math.max(0, j - 1); l <= Math.min(cols - 1, j + 1); l++) {
            if (k != i || l != j) {
              this.arr[i][j].addNeighbor(this.arr[k][l]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.arr[row][col];
  }

  plan(): void {
    for (var r of this.arr) for (var c of r) c.plan();
  }

  act(): void {
    for (var r of this.arr) for (var c of r) c.act();
  }
}
