import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private table: Cell[][];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    this.table = new Array(rows);
    for (let a = 0; a < rows; a++) {
      this.table[a] = new Array(cols);
      for (let b = 0; b < cols; b++) {
        this.table[a][b] = new LifeCell();
      }
    }
    for (let a = 0; a < rows; a++) {
      for (let b = 0; b < cols; b++) {
        this.tryAdd(a, b, a - 1, b - 1);
        this.tryAdd(a, b, a - 1, b);
        this.tryAdd(a, b, a - 1, b + 1);
        this.tryAdd(a, b, a, b - 1);
        this.tryAdd(a, b, a, b + 1);
        this.tryAdd(a, b, a + 1, b - 1);
        this.tryAdd(a, b, a + 1, b);
        this.tryAdd(a, b, a + 1, b + 1);
      }
    }
  }

  private tryAdd(a: number, b: number, a2: number, b2: number) {
    if (this.table[a2] !== undefined && this.table[a2][b2] !== undefined) {
      this.table[a][b].addNeighbor(this.table[a2][b2]);
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.table[row][col];
  }

  plan(): void {
    this.table.forEach(function (row) {
      row.forEach(function (cell) {
        cell.plan();
      });
    });
  }

  act(): void {
    this.table.forEach(function (row) {
      row.forEach(function (cell) {
        cell.act();
      });
    });
  }
}
