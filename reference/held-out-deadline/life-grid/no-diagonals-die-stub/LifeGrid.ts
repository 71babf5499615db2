import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cellArray: LifeCell[][];

  constructor(rows: number, cols: number) {
    this.cellArray = Array(rows).fill(null).map(() => Array(cols).fill(null).map(() => new LifeCell()));

    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const up = this.getOrNull(row - 1, col);
        const down = this.getOrNull(row + 1, col);
        const left = this.getOrNull(row, col - 1);
        const right = this.getOrNull(row, col + 1);
        for (const n of [up, down, left, right]) {
          if (n != null) {
            this.cellArray[row][col].addNeighbor(n);
          }
        }
      }
    }
    // console.table(this.cellArray);
  }

  private getOrNull(row: number, col: number): LifeCell | null {
    if (row < 0 || row >= this.cellArray.length) return null;
    if (col < 0 || col >= this.cellArray[0].length) return null;
    return this.cellArray[row][col];
  }

  cellAt(row: number, col: number): Cell {
    return this.cellArray[row][col];
  }

  plan(): void {
    this.cellArray.forEach(row => row.forEach(c => c.plan()));
  }

  act(): void {
    this.cellArray.forEach(row => row.forEach(c => c.act()));
  }
}
