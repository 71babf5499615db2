import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private _cells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this._cells.push([...Array(cols)].map(() => new LifeCell()));
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const top = Math.max(0, r - 1);
        const bottom = Math.min(rows - 1, r + 1);
        const left = Math.max(0, c - 1);
        const right = Math.min(cols - 1, c + 1);
        for (let i = top; i <= bottom; i++) {
          for (let j = left; j <= right; j++) {
            this._cells[r][c].addNeighbor(this._cells[i][j]);
          }
        }
      }
    }
  }

  public cellAt(row: number, col: number): Cell {
    return this._cells[row][col];
  }

  public plan(): void {
    for (const row of this._cells) {
      for (const cell of row) {
        cell.plan();
      }
    }
  }

  public act(): void {
    for (const row of this._cells) {
      for (const cell of row) {
        cell.plan(); // make sure its up to date
        cell.act();
      }
    }
  }
}
