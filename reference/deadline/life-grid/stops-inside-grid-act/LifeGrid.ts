import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private _cells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this._cells.push([]);
      for (let j = 0; j < cols; j++) {
        this._cells[i].push(new LifeCell());
      }
    }
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (let k = 0; k < rows; k++) {
          for (let l = 0; l < cols; l++) {
            // touching if the biggest distance is 1
            if (Math.max(Math.abs(i - k), Math.abs(j - l)) === 1) {
              this._cells[i][j].addNeighbor(this._cells[k][l]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this._cells[row][col];
  }

  plan(): void {
    for (let i = 0; i < this._cells.length; i++) {
      for (let j = 0; j < this._cells[i].length; j++) {
        this._cells[i][j].plan();
      }
    }
  }

  act(): void {
    for (let i = 0; i < this._cells.length; i++) {
      for (let j = 0; j < this._
    }
  }
}
