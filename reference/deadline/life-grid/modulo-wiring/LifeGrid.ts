import type { Cell } from './Cell.js';
import type { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

export class LifeGrid implements Grid {
  private _cells: LifeCell[][] = [];

  constructor(private _rows: number, private _cols: number) {
    for (let i = 0; i < _rows; i++) {
      const tmp = [];
      for (let j = 0; j < _cols; j++) tmp.push(new LifeCell());
      this._cells.push(tmp);
    }
    for (let i = 0; i < _rows; i++) {
      for (let j = 0; j < _cols; j++) this.connect(i, j);
    }
  }

  private connect(i: number, j: number): void {
    for (let di = -1; di < 2; di++) {
      for (let dj = -1; dj < 2; dj++) {
        if (di == 0 && dj == 0) continue;
        const ni = (i + di + this._rows) % this._rows;
        const nj = (j + dj + this._cols) % this._cols;
        this._cells[i][j].addNeighbor(this._cells[ni][nj]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this._cells[row][col];
  }

  plan(): void {
    for (const r of this._cells) for (const c of r) c.plan();
  }

  act(): void {
    for (const r of this._cells) for (const c of r) c.act();
  }
}
