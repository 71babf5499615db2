import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private universe: Cell[][] = [];

  constructor(rows: number, cols: number) {
    // Step 1: fill
    for (let i = 0; i < rows; i++) {
      this.universe[i] = [];
      for (let j = 0; j < cols; j++) {
        this.universe[i].push(new LifeCell());
      }
    }

    // Step 2: neighbours
    this.universe.forEach((row, i) => {
      row.forEach((cell, j) => {
        for (let di = -1; di <= 1; di++) {
          for (let dj = -1; dj <= 1; dj++) {
            const ni = i + di;
            const nj = j + dj;
            const same = di === 0 && dj === 0;
            const inside = ni > 0 && nj > 0 && ni < rows && nj < cols;
            if (inside && !same) {
              cell.addNeighbor(this.universe[ni][nj]);
            }
          }
        }
      });
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.universe[row][col];
  }

  plan(): void {
    this.universe.forEach((row) => {
      row.forEach((cell) => cell.plan());
    });
  }

  act(): void {
    this.universe.forEach((row) => {
      row.forEach((cell) => cell.act());
    });
  }
}
