import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

// Cells are kept in one array, row after row.
export class LifeGrid implements Grid {
  private _data: Cell[] = [];
  private _rows: number;
  private _cols: number;

  constructor(rows: number, cols: number) {
    this._rows = rows;
    this._cols = cols;
    for (let i = 0; i < rows * cols; ++i) this._data.push(new LifeCell());
    for (let i = 0; i < rows * cols; ++i) this._wire(i);
  }

  private _wire(i: number): void {
    const r0 = Math.floor(i / this._cols);
    const c0 = i % this._cols;
    for (let d = 0; d < 9; ++d) {
      if (d === 4) continue; // the middle of the 3x3
      const r = r0 + Math.floor(d / 3) - 1;
      const c = c0 + (d % 3) - 1;
      if (r < 0 || c < 0 || r >= this._rows || c >= this._cols) continue;
      this._data[i].addNeighbor(this._data[r * this._cols + c]);
    }
  }

  cellAt(row: number, col: number): Cell {
    return this._data[row * this._rows + col];
  }

  plan(): void { this._data.forEach(x => x.plan()); }

  act(): void { this._data.forEach(x => x.act()); }
}
