import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private _board: Cell[][] = [];

  // STAGE 2
  constructor(private _rows: number, private _cols: number) {
    for (let r = 0; r < _rows; r++) {
      const line: Cell[] = [];
      for (let c = 0; c < _cols; c++) {
        line.push(new LifeCell());
      }
      this._board.push(line);
    }
    this._connect();
  }

  cellAt(row: number, col: number): Cell {
    return this._board[row][col];
  }

  // STAGE 5
  private _connect(): void {
    const dr = [-1, -1, -1, 0, 0, 1, 1, 1];
    const dc = [-1, 0, 1, -1, 1, -1, 0, 1];
    for (let r = 0; r < this._rows; r++) {
      for (let c = 0; c < this._cols; c++) {
        for (let d = 0; d < 8; d++) {
          const nr = r + dr[d];
          const nc = c + dc[d];
          if (nr >= 0 && nr < this._rows && nc >= 0 && nc < this._cols) {
            this._board[r][c].addNeighbor(this._board[nr][nc]);
          }
        }
      }
    }
  }

  plan(): void {
    for (let r = 0; r < this._rows; r++) {
      for (let c = 0; c < this._cols; c++) {
        this._board[r][c].plan();
      }
    }
  }

  act(): void {
    for (let r = 0; r < this._rows; r++) {
      for (let c = 0; c < this.
  }
}
