import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

// Stage 2 - DONE, Stage 5 - nearly
export class LifeGrid implements Grid {
  private static readonly MOVES = [
    { dr: -1, dc: -1 }, // top left
    { dr: -1, dc: 0 }, // top
    { dr: -1, dc: 1 }, // top right
    { dr: 0, dc: -1 }, // left
    { dr: 0, dc: 1 }, // right
    { dr: 1, dc: 1 }, // bottom left
    { dr: 1, dc: 0 }, // bottom
    { dr: 1, dc: 1 }, // bottom right
  ];
  private plots: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.plots.push(Array.from(Array(cols), () => new LifeCell()));
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (const { dr, dc } of LifeGrid.MOVES) {
          if (r + dr < 0 || r + dr > rows - 1 || c + dc < 0 || c + dc > cols - 1) continue;
          this.plots[r][c].addNeighbor(this.plots[r + dr][c + dc]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.plots[row][col];
  }

  plan(): void {
    for (const row of this.plots) {
      row.forEach((plot) => plot.plan());
    }
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
