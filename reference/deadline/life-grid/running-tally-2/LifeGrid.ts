import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

function range(start: number, stop: number): number[] {
  const out = [];
  for (let i = start; i < stop; i++) out.push(i);
  return out;
}

export class LifeGrid implements Grid {
  private _board: Cell[][];

  constructor(rows: number, cols: number) {
    this._board = range(0, rows).map(() => range(0, cols).map(() => new LifeCell()));
    for (const r of range(0, rows)) {
      for (const c of range(0, cols)) {
        for (const n_r of range(Math.max(0, r - 1), Math.min(rows, r + 2))) {
          for (const n_c of range(Math.max(0, c - 1), Math.min(cols, c + 2))) {
            if (n_r != r || n_c != c) this._board[r][c].addNeighbor(this._board[n_r][n_c]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this._board[row][col];
  }

  plan(): void {
    for (const line of this._board) for (const cell of line) cell.plan();
  }

  act(): void {
    for (const line of this._board) for (const cell of line) cell.act();
  }
}
