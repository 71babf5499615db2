import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private table: LifeCell[][];

  constructor(rows: number, cols: number) {
    this.table = new Array(rows);
    for (let row = 0; row < rows; row++) {
      this.table[row] = new Array(cols);
      for (let col = 0; col < cols; col++) {
        this.table[row][col] = new LifeCell();
      }
    }

    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const here = this.table[row][col];
        if (row > 0) here.addNeighbor(this.table[row - 1][col]); // up
        if (row < rows - 1) here.addNeighbor(this.table[row + 1][col]); // down
        if (col > 0) here.addNeighbor(this.table[row][col - 1]); // left
        if (col < cols - 1) here.addNeighbor(this.table[row][col + 1]); // right
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.table[row][col];
  }

  plan(): void {
    this.table.forEach(function (cells) {
      cells.forEach(function (cell) { cell.plan(); });
    });
  }

  act(): void {
    this.table.forEach(function (cells) {
      cells.forEach(function (cell) { cell.act(); });
    });
  }
}
