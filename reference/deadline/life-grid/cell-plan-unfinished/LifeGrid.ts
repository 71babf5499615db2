import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private columns: Cell[][] = []; // columns[col][row]

  constructor(rows: number, cols: number) {
    for (let col = 0; col < cols; col++) {
      const column: Cell[] = [];
      for (let row = 0; row < rows; row++) {
        column.push(new LifeCell());
      }
      this.columns.push(column);
    }

    const valid = (row: number, col: number) => 0 <= row && row < rows && 0 <= col && col < cols;
    const shifts = [-1, 0, 1];
    this.columns.forEach((column, col) => {
      column.forEach((cell, row) => {
        for (const s of shifts) {
          for (const t of shifts) {
            if (Math.abs(s) + Math.abs(t) > 0 && valid(row + s, col + t)) {
              cell.addNeighbor(this.cellAt(row + s, col + t));
            }
          }
        }
      });
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.columns[col][row];
  }

  plan(): void {
    this.columns.forEach((column) => {
      column.forEach((cell) => cell.plan());
    });
  }

  act(): void {
    this.columns.forEach((column) => {
      column.forEach((cell) => cell.act());
    });
  }
}
