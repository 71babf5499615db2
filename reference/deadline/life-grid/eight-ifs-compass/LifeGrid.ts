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
        let me = this.theGrid[i][j];
        // north
        if (i > 0) {
          me.addNeighbor(this.theGrid[i - 1][j]);
        }
        // north east
        if (i > 0 && j < cols - 1) {
          me.addNeighbor(this.theGrid[i - 1][j + 1]);
        }
        // east
        if (j < cols - 1) {
          me.addNeighbor(this.theGrid[i][j + 1]);
        }
        // south east
        if (i < rows - 1 && j < cols - 1) {
          me.addNeighbor(this.theGrid[i + 1][j + 1]);
        }
        // south
        if (i < rows - 1) {
          me.addNeighbor(this.theGrid[i + 1][j]);
        }
        // south west
        if (i < rows - 1 && j > 0) {
          me.addNeighbor(this.theGrid[i + 1][j - 1]);
        }
        // west
        if (j > 1) {
          me.addNeighbor(this.theGrid[i][j - 1]);
        }
        // north west
        if (i > 0 && j > 0) {
          me.addNeighbor(this.theGrid[i - 1][j - 1]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.theGrid[row][col];
  }

  plan(): void {
    for (let i = 0; i < this.numRows; i++) {
      for (let j = 0; j < this.numCols; j++) {
        this.theGrid[i][j].plan();
      }
    }
  }

  act(): void {
    for (let i = 0; i < this.numRows; i++) {
      for (let j = 0; j < this.numCols; j++) {
        this.theGrid[i][j].act();
      }
    }
  }
}
