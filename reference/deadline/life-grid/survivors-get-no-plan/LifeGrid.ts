import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private squares: Cell[][] = [];

  constructor(private rows: number, private cols: number) {
    // Step 1: make the cells
    for (let r = 0; r < rows; r++) {
      this.squares[r] = [];
      for (let c = 0; c < cols; c++) {
        this.squares[r][c] = new LifeCell();
      }
    }
    // Step 2: introduce them
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const me = this.squares[r][c];
        this.tryAdd(me, r - 1, c - 1); // NW
        this.tryAdd(me, r - 1, c);     // N
        this.tryAdd(me, r - 1, c + 1); // NE
        this.tryAdd(me, r, c - 1);     // W
        this.tryAdd(me, r, c + 1);     // E
        this.tryAdd(me, r + 1, c - 1); // SW
        this.tryAdd(me, r + 1, c);     // S
        this.tryAdd(me, r + 1, c + 1); // SE
      }
    }
  }

  private tryAdd(me: Cell, r: number, c: number): void {
    if (r < 0 || c < 0 || r >= this.rows || c >= this.cols) return;
    me.addNeighbor(this.squares[r][c]);
  }

  cellAt(row: number, col: number): Cell {
    return this.squares[row][col];
  }

  plan(): void {
    for (let r = 0; r < this.rows; r++)
      for (let c = 0; c < this.cols; c++) this.cellAt(r, c).plan();
  }

  act(): void {
    for (let r = 0; r < this.rows; r++)
      for (let c = 0; c < this.cols; c++) this.cellAt(r, c).act();
  }
}
