import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private grid: Cell[][] = [];
  private everyCell: Cell[] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      this.grid[row] = [];
      for (let col = 0; col < cols; col++) {
        const made = new LifeCell();
        this.grid[row][col] = made;
        this.everyCell.push(made);
      }
    }
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.tryAdd(row, col, row - 1, col - 1);
        this.tryAdd(row, col, row - 1, col);
        this.tryAdd(row, col, row - 1, col + 1);
        this.tryAdd(row, col, row, col - 1);
        this.tryAdd(row, col, row, col + 1);
        this.tryAdd(row, col, row + 1, col - 1);
        this.tryAdd(row, col, row + 1, col);
        this.tryAdd(row, col, row + 1, col + 1);
      }
    }
  }

  private tryAdd(row: number, col: number, row2: number, col2: number) {
    if (row2 in this.grid && col2 in this.grid[row2]) {
      this.grid[row][col].addNeighbor(this.grid[row2][col2]);
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.grid[row][col];
  }

  plan(): void {
    for (const one of this.everyCell) one.plan();
  }

  act(): void {
    for (const one of this.everyCell) one.act();
  }
}
