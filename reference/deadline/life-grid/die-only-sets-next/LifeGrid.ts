import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private _cells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      const line: Cell[] = [];
      while (line.length < cols) line.push(new LifeCell());
      this._cells.push(line);
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const me = this._cells[r][c];
        this._offer(me, r - 1, c - 1);
        this._offer(me, r - 1, c);
        this._offer(me, r - 1, c + 1);
        this._offer(me, r, c - 1);
        this._offer(me, r, c + 1);
        this._offer(me, r + 1, c - 1);
        this._offer(me, r + 1, c);
        this._offer(me, r + 1, c + 1);
      }
    }
  }

  private _offer(to: Cell, r: number, c: number): void {
    if (r in this._cells && c in this._cells[r]) {
      to.addNeighbor(this._cells[r][c]);
    }
  }

  cellAt(row: number, col: number): Cell {
    return this._cells[row][col];
  }

  plan(): void {
    this._cells.forEach(line => line.forEach(c => c.plan()));
  }

  act(): void {
    this._cells.forEach(line => line.forEach(c => c.act()));
  }
}
