import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private byRow: Cell[][] = [];
  private everyone: Cell[] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.byRow.push([]);
      for (let c = 0; c < cols; c++) {
        const made = new LifeCell();
        this.byRow[r].push(made);
        this.everyone.push(made);
      }
    }
    const steps = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];
    this.everyone.forEach((cell, i) => {
      for (const step of steps) {
        const found = this.byRow[Math.floor(i / cols) + step[0]]?.[(i % cols) + step[1]];
        if (found !== undefined) cell.addNeighbor(found);
      }
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.byRow[row][col];
  }

  plan(): void {
    for (const cell of this.everyone) cell.plan();
  }

  act(): void {
    // every cell acts
    this.everyone.every((cell) => cell.act());
  }
}
