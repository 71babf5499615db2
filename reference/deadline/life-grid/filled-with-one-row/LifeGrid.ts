import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

export class LifeGrid implements Grid {
  private _board: Cell[][];

  constructor(rows: number, cols: number) {
    this._board = new Array(rows).fill(new Array(cols));
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        this._board[y][x] = new LifeCell();
      }
    }
    this._board.forEach((line, y) => {
      line.forEach((cell, x) => this._connect(cell, y, x));
    });
  }

  private _connect(cell: Cell, y: number, x: number): void {
    [-1, 0, 1].forEach((dy) => {
      [-1, 0, 1].forEach((dx) => {
        const other = this._board[y + dy]?.[x + dx];
        if (other && (dy !== 0 || dx !== 0)) cell.addNeighbor(other);
      });
    });
  }

  cellAt(row: number, col: number): Cell { return this._board[row][col]; }

  plan(): void {
    this._board.forEach((line) => line.forEach((cell) => cell.plan()));
  }

  act(): void {
    this._board.forEach((line) => line.forEach((cell) => cell.act()));
  }
}
