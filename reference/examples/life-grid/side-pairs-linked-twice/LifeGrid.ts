import { Cell } from './Cell.js';
import { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

function link(a: Cell, b: Cell): void {
  a.addNeighbor(b);
  b.addNeighbor(a);
}

export class LifeGrid implements Grid {
  private table: Cell[][] = [];
  private everyone: Cell[] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.table[r] = [];
      for (let c = 0; c < cols; c++) {
        this.table[r][c] = new LifeCell();
        this.everyone.push(this.table[r][c]);
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const here = this.table[r][c];
        if (c + 1 < cols) link(here, this.table[r][c + 1]);
        if (c > 0) link(here, this.table[r][c - 1]);
        if (r + 1 < rows) {
          link(here, this.table[r + 1][c]);
          if (c > 0) link(here, this.table[r + 1][c - 1]);
          if (c + 1 < cols) link(here, this.table[r + 1][c + 1]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.table[row][col];
  }

  plan(): void {
    for (const cell of this.everyone) cell.plan();
  }

  act(): void {
    for (const cell of this.everyone) cell.act();
  }
}
