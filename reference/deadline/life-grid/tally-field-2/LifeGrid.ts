import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private _cells: Array<Array<Cell>> = [];
  private _rows: number;
  private _cols: number;

  constructor(rows: number, cols: number) {
    this._rows = rows;
    this._cols = cols;
    for (let r = 0; r < rows; r++) {
      this._cells.push(this.makeRow());
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        this.connect(r, c);
      }
    }
  }

  public cellAt(row: number, col: number): Cell {
    return this._cells[row][col];
  }

  public plan(): void {
    this._cells.forEach((row) => row.forEach((cell) => cell.plan()));
  }

  public act(): void {
    this._cells.forEach((row) => row.forEach((cell) => cell.act()));
  }

  private makeRow(): Array<Cell> {
    const row: Array<Cell> = [];
    while (row.length < this._cols) {
      row.push(new LifeCell());
    }
    return row;
  }

  private connect(r: number, c: number): void {
    for (let i = -1; i < 2; i++) {
      for (let j = -1; j < 2; j++) {
        if (i === 0 && j === 0) {
          continue;
        }
        const row = (r + i + this._rows) % this._rows;
        const col = (c + j + this._cols) % this._cols;
        this._cells[r][c].addNeighbor(this._cells[row][col]);
      }
    }
  }
}
