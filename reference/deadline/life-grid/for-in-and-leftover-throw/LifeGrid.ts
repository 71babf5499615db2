import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private data: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let p = 0; p < rows; p += 1) {
      this.data.push([]);
      for (let q = 0; q < cols; q += 1) this.data[p].push(new LifeCell());
    }
    const moves = [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [-1, -1], [1, -1], [-1, 1]];
    for (let p = 0; p < rows; p += 1) {
      for (let q = 0; q < cols; q += 1) {
        moves.forEach((m) => {
          const p2 = p + m[0];
          const q2 = q + m[1];
          if (p2 > -1 && p2 < rows && q2 > -1 && q2 < cols) this.data[p][q].addNeighbor(this.data[p2][q2]);
        });
      }
    }
    throw new Error('Not implemented');
  }

  cellAt(row: number, col: number): Cell {
    return this.data[row][col];
  }

  plan(): void {
    for (const row of this.data) {
      for (const cell in row) {
        cell.plan();
      }
    }
  }

  act(): void {
    for (const row of this.data) {
      for (let q = 0; q < row.length; q += 1) {
        row[q].act();
      }
    }
  }
}
