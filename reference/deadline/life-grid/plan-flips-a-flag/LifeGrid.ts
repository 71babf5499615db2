import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private layout: Cell[][] = [];
  private everyone: Cell[] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.layout.push([]);
      for (let c = 0; c < cols; c++) {
        const fresh = new LifeCell();
        this.layout[r].push(fresh);
        this.everyone.push(fresh);
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let i = r - 1; i <= r + 1; i++) {
          for (let j = c - 1; j <= c + 1; j++) {
            if (i === 0 && j === 0) continue; // skip the centre
            if (i < 0 || j < 0 || i > rows - 1 || j > cols - 1) continue;
            this.layout[r][c].addNeighbor(this.layout[i][j]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.layout[row][col];
  }

  plan(): void {
    this.everyone.forEach((e) => e.plan());
  }

  act(): void {
    this.everyone.forEach((e) => e.act());
  }
}
