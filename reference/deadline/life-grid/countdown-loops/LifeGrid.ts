/* ==========================
 *  Lab: Game of Life (grid)
 * ========================== */
import { Cell } from './Cell';
import { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  /* ---- data ---- */
  private static readonly STEPS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];
  private mat: Cell[][];

  /* ---- set-up ---- */
  constructor(private nRows: number, private nCols: number) {
    this.mat = new Array(nRows);
    for (let r = nRows - 1; r >= 0; r--) {
      this.mat[r] = new Array(nCols);
      for (let c = nCols - 1; c >= 0; c--) this.mat[r][c] = new LifeCell();
    }
    for (let r = nRows - 1; r >= 0; r--) {
      for (let c = nCols - 1; c >= 0; c--) {
        for (const [dr, dc] of LifeGrid.STEPS) {
          if (this.has(r + dr, c + dc)) this.mat[r][c].addNeighbor(this.mat[r + dr][c + dc]);
        }
      }
    }
  }

  /* ---- reading ---- */
  private has(r: number, c: number): boolean {
    return !(r < 0 || c < 0 || r > this.nRows - 1 || c > this.nCols - 1);
  }

  cellAt(row: number, col: number): Cell {
    return this.mat[row][col];
  }

  /* ---- stepping ---- */
  plan(): void {
    for (let r = this.nRows - 1; r >= 0; r--) {
      for (let c = this.nCols - 1; c >= 0; c--) this.mat[r][c].plan();
    }
  }

  act(): void {
    for (let r = this.nRows - 1; r > 0; r--) {
      for (let c = this.nCols - 1; c >= 0; c--) this.mat[r][c].act();
    }
  }
}
