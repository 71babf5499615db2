import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private data: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      const temp: LifeCell[] = [];
      for (let c = 0; c < cols; c++) temp[c] = new LifeCell();
      this.data[r] = temp;
    }

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const top = r == 0 ? 0 : r - 1;
        const bottom = r == rows - 1 ? r : r + 1;
        const left = c == 0 ? 0 : c - 1;
        const right = c == rows - 1 ? c : c + 1;
        for (let i = top; i <= bottom; i++) {
          for (let j = left; j <= right; j++) {
            if (!(i == r && j == c)) this.data[r][c].addNeighbor(this.data[i][j]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.data[row][col];
  }

  plan(): void {
    this.data.forEach((r) => {
      r.forEach((c) => c.plan());
    });
  }

  act(): void {
    this.data.forEach((r) => {
      r.forEach((c) => c.act());
    });
  }
}
