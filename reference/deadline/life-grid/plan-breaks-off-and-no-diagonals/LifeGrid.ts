import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private static readonly WAYS = [[-1, 0], [1, 0], [0, -1], [0, 1]];
  private items: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let p = 0; p < rows; p++) {
      this.items[p] = [];
      for (let q = 0; q < cols; q++) {
        this.items[p][q] = new LifeCell();
      }
    }
    for (let p = 0; p < rows; p++) {
      for (let q = 0; q < cols; q++) {
        LifeGrid.WAYS.forEach(([dp, dq]) => {
          const line = this.items[p + dp];
          if (line && line[q + dq]) {
            this.items[p][q].addNeighbor(line[q + dq]);
          }
        });
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.items[row][col];
  }

  plan(): void {
    for (const line of this.items) {
      for (const item of line) item.plan();
    }
  }

  act(): void {
    for (const line of this.items) {
      for (const item of line) item.act();
    }
  }
}
