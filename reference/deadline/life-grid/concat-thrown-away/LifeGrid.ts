import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private _rows: Array<Array<Cell>>;

  constructor(rows: number, cols: number) {
    this._rows = [...Array(rows)].map(() => [...Array(cols)].map(() => new LifeCell()));
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const from = Math.max(c - 1, 0);
        let found = this._rows[r].slice(from, c + 2).filter(x => x !== this._rows[r][c]);
        if (r > 0) found.concat(this._rows[r - 1].slice(from, c + 2));
        if (r < rows - 1) found.concat(this._rows[r + 1].slice(from, c + 2));
        found.forEach(x => this._rows[r][c].addNeighbor(x));
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this._rows[row][col];
  }

  plan(): void {
    this._rows.map(r => r.map(c => c.plan()));
  }

  act(): void {
    this._rows.map(r => r.map(c => c.act()));
  }
}
