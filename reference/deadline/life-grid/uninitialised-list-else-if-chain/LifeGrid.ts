import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cellRows: Cell[][];

  constructor(rows: number, cols: number) {
    this.cellRows = [];
    for (let r = 0; r < rows; r++) {
      this.cellRows.push(new Array(cols).fill(null).map(() => new LifeCell()));
    }

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const cell = this.cellRows[r][c];
        if (r > 0) this.addThree(cell, this.cellRows[r - 1], c);
        if (r + 1 < rows) this.addThree(cell, this.cellRows[r + 1], c);
        if (c > 0) {
          cell.addNeighbor(this.cellRows[r][c - 1]);
        } else if (c + 1 < cols) {
          cell.addNeighbor(this.cellRows[r][c + 1]);
        }
      }
    }
  }

  // the three cells in the row above or below
  private addThree(cell: Cell, line: Cell[], c: number): void {
    if (c > 0) cell.addNeighbor(line[c - 1]);
    cell.addNeighbor(line[c]);
    if (c + 1 < line.length) cell.addNeighbor(line[c + 1]);
  }

  cellAt(row: number, col: number): Cell {
    return this.cellRows[row][col];
  }

  plan(): void {
    this.cellRows.map((line) => line.map((cell) => cell.plan()));
  }

  act(): void {
    this.cellRows.map((line) => line.map((cell) => cell.act()));
  }
}
