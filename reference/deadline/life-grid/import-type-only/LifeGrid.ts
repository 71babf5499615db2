import type { Cell } from './Cell';
import type { Grid } from './Grid';
import type { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cells: LifeCell[][] = [];
  constructor(rows: number, cols: number) {
    this.cells = Array.from(Array(rows), () => Array.from(Array(cols), () => new LifeCell()));
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        for (let i = -1; i <= 1; i++) {
          for (let j = -1; j <= 1; j++) {
            // skip myself
            if (i === j) {
              continue;
            }
            if (this.cells[row + i] !== undefined && this.cells[row + i][col + j] !== undefined) {
              this.cells[row][col].addNeighbor(this.cells[row + i][col + j]);
            }
          }
        }
      }
    }
  }
  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }
  // step 1
  plan(): void {
    for (const one of this.cells.flat()) {
      one.plan();
    }
  }
  // now update
  act(): void {
    for (const one of this.cells.flat()) {
      one.act();
    }
  }
}
