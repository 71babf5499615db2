import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private grid: Cell[][] = [];
  private numRows: number;
  private numCols: number;

  constructor(rows: number, cols: number) {
    this.numRows = rows;
    this.numCols = cols;

    let oneRow: Cell[] = [];
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        oneRow[col] = new LifeCell();
      }
      this.grid.push(oneRow);
    }

    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        let cell = this.grid[row][col];
        this.tryAdd(cell, row - 1, col - 1);
        this.tryAdd(cell, row - 1, col);
        this.tryAdd(cell, row - 1, col + 1);
        this.tryAdd(cell, row, col - 1);
        this.tryAdd(cell, row, col + 1);
        this.tryAdd(cell, row + 1, col - 1);
        this.tryAdd(cell, row + 1, col);
        this.tryAdd(cell, row + 1, col + 1);
      }
    }
  }

  private tryAdd(cell: Cell, row: number, col: number) {
    if (row < 0 || row >= this.numRows) return;
    if (col < 0 || col >= this.numCols) return;
    cell.addNeighbor(this.grid[row][col]);
  }

  cellAt(row: number, col: number): Cell {
    return this.grid[row][col];
  }

  plan(): void {
    for (let row = 0; row < this.numRows; row++) {
      for (let col = 0; col < this.numCols; col++) {
        this.grid[row][col].plan();
      }
    }
  }

  act(): void {
    for (let row = 0; row < this.numRows; row++) {
      for (let col = 0; col < this.numCols; col++) {
        this.grid[row][col].act();
      }
    }
  }
}
