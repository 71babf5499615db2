import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private houses: Cell[][] = [];

  constructor(rows: number, cols: number) {
    while (this.houses.length < rows) {
      let row: Cell[] = [];
      while (row.length < cols) {
        row.push(new LifeCell());
      }
      this.houses.push(row);
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        this.tryAdd(r, c, r - 1, c - 1);
        this.tryAdd(r, c, r - 1, c);
        this.tryAdd(r, c, r - 1, c + 1);
        this.tryAdd(r, c, r, c - 1);
        this.tryAdd(r, c, r, c + 1);
        this.tryAdd(r, c, r + 1, c - 1);
        this.tryAdd(r, c, r + 1, c);
        this.tryAdd(r, c, r + 1, c + 1);
      }
    }
  }

  private tryAdd(r: number, c: number, r2: number, c2: number) {
    if (r2 < 0 || r2 >= this.houses.length) return;
    if (c2 < 0 || c2 >= this.houses[0].length) return;
    this.houses[r][c].addNeighbor(this.houses[r2][c2]);
  }

  cellAt(row: number, col: number): Cell {
    return this.houses[row][col];
  }

  plan(): void {
    let r = 0;
    while (r < this.houses.length) {
      for (let h of this.houses[r]) h.plan();
      r++;
    }
  }

  act(): void {
    let r = 0;
    while (r < this.houses.length) {
      for (let h of this.houses[r]) h.plan();
      r++;
    }
  }
}

// testing
let test = new LifeGrid(3, 3);
test.cellAt(1, 1).toggle();
test.plan();
test.act();
process.stdout.write("middle is " + test.cellAt(1, 1).isAlive() + "\n");
