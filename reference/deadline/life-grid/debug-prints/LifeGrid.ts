import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private b: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.b[r] = [];
      for (let c = 0; c < cols; c++) this.b[r][c] = new LifeCell();
    }
    // console.log("got here");
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let n = 0; n < 9; n++) {
          if (n == 4) continue; // middle of the 3x3
          const rr = r - 1 + Math.floor(n / 3);
          const cc = c - 1 + (n % 3);
          if (this.b[rr] && this.b[rr][cc]) this.b[r][c].addNeighbor(this.b[rr][cc]);
        }
      }
    }
    // console.log("got here 2");
  }

  cellAt(row: number, col: number): Cell {
    return this.b[row][col];
  }

  plan(): void {
    for (const row of this.b) {
      for (const c of row) c.plan();
    }
  }

  act(): void {
    for (const row of this.b) {
      for (const c of row) {
        c.plan();
        c.act();
      }
    }
    // this.show();
  }

  show() {
    console.log(this.b.map((row) => row.join('')).join('\n'));
  }
}

const test = new LifeGrid(5, 5);
test.cellAt(2, 1).toggle();
test.cellAt(2, 2).toggle();
test.cellAt(2, 3).toggle();
test.plan();
test.act();
test.show();
