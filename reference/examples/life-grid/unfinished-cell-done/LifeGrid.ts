import { Cell } from './Cell.js';
import { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

export class LifeGrid implements Grid {
  private table: Cell[][] = [];
  private everyone: Cell[] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.table[r] = [];
      for (let c = 0; c < cols; c++) {
        this.table[r][c] = new LifeCell();
        this.everyone.push(this.table[r][c]);
      }
    }
    // TODO neighbors
  }

  cellAt(row: number, col: number): Cell {
    return this.table[row][col];
  }

  plan(): void {
    throw new Error('Not implemented');
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
