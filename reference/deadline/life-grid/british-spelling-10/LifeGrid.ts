import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private colony: LifeCell[][] = [];
  private lastRow: number;
  private lastCol: number;

  constructor(rows: number, cols: number) {
    this.lastRow = rows - 1;
    this.lastCol = cols - 1;
    for (let r = 0; r < rows; r++) {
      this.colony[r] = [];
      for (let c = 0; c < cols; c++) this.colony[r][c] = new LifeCell();
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const places = [[r - 1, c - 1], [r - 1, c], [r - 1, c + 1], [r, c - 1], [r, c + 1], [r + 1, c - 1], [r + 1, c], [r + 1, c + 1]];
        for (const [y, x] of places) {
          if (y < 0 || x < 0 || y > this.lastRow || x > this.lastCol) continue;
          this.colony[r][c].addNeighbour(this.colony[y][x]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.colony[row][col];
  }

  plan(): void {
    for (let r = 0; r <= this.lastRow; r++) {
      for (let c = 0; c <= this.lastCol; c++) this.colony[r][c].plan();
    }
  }

  act(): void {
    for (let r = 0; r < this.lastRow; r++) {
      for (let c = 0; c <= this.lastCol; c++) this.colony[r][c].act();
    }
  }
}
