import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {

  private _grid: LifeCell[][] = [];


  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this._grid[r] = [];
      for (let c = 0; c < cols; c++) {
        this._grid[r][c] = new LifeCell();
      }
    }

    // start at 1 so r-1 and c-1 always exist
    for (let r = 1; r < rows - 1; r++) {
      for (let c = 1; c < cols - 1; c++) {
        for (let v = -1; v <= 1; v++) {
          for (let h = -1; h <= 1; h++) {
            if (v !== 0 || h !== 0) {
              this._grid[r][c].addNeighbor(this._grid[r + v][c + h]);
            }
          }
        }
      }
    }
  }


  cellAt(row: number, col: number): Cell {
    return this._grid[row][col];
  }


  plan(): void {
    for (const r in this._grid) {
      for (const c in this._grid[r]) {
        this._grid[r][c].plan();
      }
    }
  }


  act(): void {
    for (const r in this._grid) {
      for (const c in this._grid[r]) {
        this._grid[r][c].act();
      }
    }
  }

}
