import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {

  private table: Cell[][] = [];


  constructor(rows: number, cols: number) {

    for (let r = 0; r < rows; r++) {
      this.table[r] = [];
      for (let c = 0; c < cols; c++) { this.table[r].push(new LifeCell()); }
    }

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const target = this.table[r][c];
        const hasLeft = c !== 0;
        const hasRight = c !== cols - 1;

        if (hasLeft) { target.addNeighbor(this.table[r][c - 1]); }
        if (hasRight) { target.addNeighbor(this.table[r][c + 1]); }

        if (r !== 0) {
          target.addNeighbor(this.table[r - 1][c]);
          if (hasLeft) { target.addNeighbor(this.table[r - 1][c - 1]); }
          if (hasRight) { target.addNeighbor(this.table[r - 1][c + 1]); }
        } else if (r !== rows - 1) {
          target.addNeighbor(this.table[r + 1][c]);
          if (hasLeft) { target.addNeighbor(this.table[r + 1][c - 1]); }
          if (hasRight) { target.addNeighbor(this.table[r + 1][c + 1]); }
        }
      }
    }
  }


  cellAt(row: number, col: number): Cell {
    return this.table[row][col];
  }


  plan(): void {
    this.table.forEach(function (row) {
      row.forEach(function (cell) { cell.plan(); });
    });
  }


  act(): void {
    this.table.forEach(function (row) {
      row.forEach(function (cell) { cell.act(); });
    });
  }

}
