import type { Cell } from './Cell';
import type { Grid } from './Grid';
// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private arr: any = [];
  private R; private C;

  constructor(rows: number, cols: number) {
    this.R = rows; this.C = cols;
    for (var i = 0; i < rows; i++) { this.arr[i] = []
      for (var j = 0; j < cols; j++) this.arr[i][j] = new LifeCell() }

    for (var i = 0; i < rows; i++) {
    for (var j = 0; j < cols; j++) {
      this.tryAdd(i,j,i-1,j-1); this.tryAdd(i,j,i-1,j); this.tryAdd(i,j,i-1,j+1);
      this.tryAdd(i,j,i,j-1);
      //this.tryAdd(i,j,i,j);
      this.tryAdd(i,j,i,j+1);
      this.tryAdd(i,j,i+1,j-1); this.tryAdd(i,j,i+1,j); this.tryAdd(i,j,i+1,j+1);
    }}
  }

  tryAdd(a: number, b: number, c: number, d: number) {
    try {
      var temp = this.arr[c][d]
      if (temp != undefined) this.arr[a][b].addNeighbor(temp)
    } catch (e) {
      // off the edge, thats fine
    }
  }

  cellAt(row: number, col: number): Cell {
    var x = this.arr[row]
    return x[col]
  }

  plan(): void {
    for (var i = 0; i < this.R; i++) for (var j = 0; j < this.C; j++) this.cellAt(i,j).plan()
  }

  act(): void {
    // finally works!!!
    for (var i = 0; i < this.R; i++) for (var j = 0; j < this.C; j++) this.cellAt(i,j).act()
  }
}
