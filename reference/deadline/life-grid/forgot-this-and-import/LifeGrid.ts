import type { Cell } from './Cell';
import type { Grid } from './Grid';
// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private arr: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (var i = 0; i < rows; i++) {
      this.arr[i] = [];
      for (var j = 0; j < cols; j++) { this.arr[i][j] = new LifeCell() }
    }
    for (var i = 0; i < rows; i++) {
      for (var j = 0; j < cols; j++) {
        var up = this.arr[i-1] || [];
        var mid = this.arr[i];
        var down = this.arr[i+1] || [];
        var maybe = [up[j-1], up[j], up[j+1], mid[j-1], mid[j+1], down[j-1], down[j], down[j+1]];
        for (var m of maybe) { if (m != undefined) { mid[j].addNeighbor(m) } }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.arr[row][col];
  }

  plan(): void {
    for (var a of this.arr) { for (var b of a) { b.plan() } }
  }

  act(): void {
    for (var a of this.arr) { for (var b of a) { b.act() } }
  }
}
