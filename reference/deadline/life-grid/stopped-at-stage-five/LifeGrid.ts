import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private table: Cell[][] = [];

  constructor(rows: number, cols: number) {
    // stage 2
    for (let rowIndex = 0; rowIndex < rows; rowIndex++) {
      const oneRow: Cell[] = [];
      for (let colIndex = 0; colIndex < cols; colIndex++) {
        oneRow.push(new LifeCell());
      }
      this.table.push(oneRow);
    }
    // stage 5
    for (let rowIndex = 0; rowIndex < rows; rowIndex++) {
      for (let colIndex = 0; colIndex < cols; colIndex++) {
        const top = Math.max(rowIndex - 1, 0);
        const bottom = Math.min(rowIndex + 1, rows - 1);
        const left = Math.max(colIndex - 1, 0);
        const right = Math.min(colIndex + 1, cols - 1);
        for (let y = top; y <= bottom; y++) {
          for (let x = left; x <= right; x++) {
            if (y === rowIndex && x === colIndex) continue;
            this.table[rowIndex][colIndex].addNeighbor(this.table[y][x]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.table[row][col];
  }

  plan(): void {
    for (const oneRow of this.table) {
      for (const cell of oneRow) {
        cell.plan();
      }
    }
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
