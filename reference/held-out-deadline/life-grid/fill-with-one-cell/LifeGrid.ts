import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private _matrix: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this._matrix.push(new Array(cols).fill(new LifeCell()));
    }
    const dx = [-1, -1, -1, 0, 0, 1, 1, 1];
    const dy = [-1, 0, 1, -1, 1, -1, 0, 1];
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (let k = 0; k < 8; k++) {
          const a = i + dx[k], b = j + dy[k];
          if (a > -1 && b > -1 && a < rows && b < cols) this._matrix[i][j].addNeighbor(this._matrix[a][b]);
        }
      }
    }
  }
  cellAt(row: number, col: number): Cell {
    return this._matrix[row][col];
  }
  plan(): void {
    this._matrix.map(r => r.map(c => c.plan()));
  }
  act(): void {
    this._matrix.map(r => r.map(c => c.act()));
  }
}
