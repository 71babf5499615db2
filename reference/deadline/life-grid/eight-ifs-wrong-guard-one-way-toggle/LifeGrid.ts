import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cells: LifeCell[][];
  private numRows: number;
  private numCols: number;

  constructor(rows: number, cols: number) {
    this.numRows = rows;
    this.numCols = cols;
    this.cells = [];
    for (let r = 0; r < rows; r++) {
      this.cells.push([]);
      for (let c = 0; c < cols; c++) {
        this.cells[r].push(new LifeCell());
      }
    }

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        let cell = this.cells[r][c];
        // up
        if (r > 0) cell.addNeighbor(this.cells[r - 1][c]);
        // down
        if (r < rows - 1) cell.addNeighbor(this.cells[r + 1][c]);
        // left
        if (c > 1) cell.addNeighbor(this.cells[r][c - 1]);
        // right
        if (c < cols - 1) cell.addNeighbor(this.cells[r][c + 1]);
        // up left
        if (r > 0 && c > 0) cell.addNeighbor(this.cells[r - 1][c - 1]);
        // up right
        if (r > 0 && c < cols - 1) cell.addNeighbor(this.cells[r - 1][c + 1]);
        // down left
        if (r < rows - 1 && c > 0) cell.addNeighbor(this.cells[r + 1][c - 1]);
        // down right
        if (r < rows - 1 && c < cols - 1) cell.addNeighbor(this.cells[r + 1][c + 1]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        this.cellAt(r, c).plan();
      }
    }
  }

  act(): void {
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        this.cellAt(r, c).act();
      }
    }
  }
}
