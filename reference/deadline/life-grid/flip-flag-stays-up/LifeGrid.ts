import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export default class LifeGrid implements Grid {
  private dish: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.dish.push(this.makeRow(cols));
    }
    // every pair is joined once, from its top/left end
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const here = this.dish[r][c];
        if (c + 1 < cols) this.join(here, this.dish[r][c + 1]);
        if (r + 1 < rows) {
          this.join(here, this.dish[r + 1][c]);
          if (c > 0) this.join(here, this.dish[r + 1][c - 1]);
          if (c + 1 < cols) this.join(here, this.dish[r + 1][c + 1]);
        }
      }
    }
  }

  private makeRow(length: number): Cell[] {
    return new Array(length).fill(null).map(() => new LifeCell());
  }

  private join(first: Cell, second: Cell): void {
    first.addNeighbor(second);
    second.addNeighbor(first);
  }

  cellAt(row: number, col: number): Cell {
    return this.dish[row][col];
  }

  plan(): void {
    for (const row of this.dish) {
      row.forEach(cell => cell.plan());
    }
  }

  act(): void {
    for (const row of this.dish) {
      row.forEach(cell => cell.act());
    }
  }
}
