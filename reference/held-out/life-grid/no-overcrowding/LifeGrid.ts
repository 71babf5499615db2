import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private theGrid: LifeCell[][];
  private numRows: number;
  private numCols: number;

  constructor(rows: number, cols: number) {
    this.numRows = rows;
    this.numCols = cols;
    this.theGrid = [];
    for (let i = 0; i < rows; i++) {
      this.theGrid[i] = [];
      for (let j = 0; j < cols; j++) {
        this.theGrid[i][j] = new LifeCell();
      }
    }
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        const cell = this.theGrid[i][j];
        this.tryAdd(cell, i - 1, j - 1);
        this.tryAdd(cell, i - 1, j);
        this.tryAdd(cell, i - 1, j + 1);
        this.tryAdd(cell, i, j - 1);
        this.tryAdd(cell, i, j + 1);
        this.tryAdd(cell, i + 1, j - 1);
        this.tryAdd(cell, i + 1, j);
        this.tryAdd(cell, i + 1, j + 1);
      }
    }
  }

  private tryAdd(cell: LifeCell, i: number, j: number): void {
    if (i < 0 || i >= this.numRows) {
      return;
    }
    if (j < 0 || j >= this.numCols) {
      return;
    }
    cell.addNeighbor(this.theGrid[i][j]);
  }

  cellAt(row: number, col: number): Cell {
    return this.theGrid[row][col];
  }

  plan(): void {
    for (let i = 0; i < this.numRows; i++) {
      for (let j = 0; j < this.numCols; j++) {
        this.cellAt(i, j).plan();
      }
    }
  }

  act(): void {
    for (let i = 0; i < this.numRows; i++) {
      for (let j = 0; j < this.numCols; j++) {
        this.cellAt(i, j).act();
      }
    }
  }
}
