import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private storage: Cell[][] = [];

  constructor(rows: number, cols: number) {
    if (rows < 1 || cols < 1) {
      throw new Error('Grid is too small');
    }
    for (let r = 0; r < rows; r++) {
      this.storage[r] = [];
      for (let c = 0; c < cols; c++) this.storage[r][c] = new LifeCell();
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let dr = -1; dr <= 1; dr++) {
          for (let dc = -1; dc <= 1; dc++) {
            if (dr === 0 && dc === 0) {
              break; // skip itself
            }
            if (this.isValid(r + dr, c + dc)) {
              this.cellAt(r, c).addNeighbor(this.cellAt(r + dr, c + dc));
            }
          }
        }
      }
    }
  }

  private isValid(row: number, col: number): boolean {
    return row >= 0 && row < this.storage.length && col >= 0 && col < this.storage[0].length;
  }

  cellAt(row: number, col: number): Cell {
    if (!this.isValid(row, col)) {
      throw new Error('No cell at ' + row + ', ' + col);
    }
    return this.storage[row][col];
  }

  plan(): void {
    for (const row of this.storage) for (const cell of row) cell.plan();
  }

  act(): void {
    for (const row of this.storage) for (const cell of row) cell.act();
  }
}
