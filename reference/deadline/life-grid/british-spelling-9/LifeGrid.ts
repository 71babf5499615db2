import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/**
 * The whole colony.
 */
export class LifeGrid implements Grid {
  private readonly colony: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      this.colony.push(new Array(cols).fill(null).map(() => new LifeCell()));
    }
    this.initialiseNeighbours(rows, cols);
  }

  /** Introduces each organism to those around it. */
  private initialiseNeighbours(rows: number, cols: number): void {
    const compass = [[-1, 0], [0, 1], [1, 0], [0, -1]];
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        for (const [south, east] of compass) {
          const found = this.colony[row + south]?.[col + east];
          if (found) {
            this.colony[row][col].addNeighbour(found);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.colony[row][col];
  }

  plan(): void {
    this.colony.forEach((row) => row.forEach((organism) => organism.plan()));
  }

  act(): void {
    this.colony.forEach((row) => row.forEach((organism) => organism.act()));
  }
}
