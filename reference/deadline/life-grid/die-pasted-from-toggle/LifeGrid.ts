import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private cells: LifeCell[][];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    this.cells = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new LifeCell()));
    this.cells.forEach((line, r) => {
      line.forEach((cell, c) => {
        const maybe = [
          this.cells[r - 1]?.[c - 1], this.cells[r - 1]?.[c], this.cells[r - 1]?.[c + 1],
          line[c - 1], line[c + 1],
          this.cells[r + 1]?.[c - 1], this.cells[r + 1]?.[c], this.cells[r + 1]?.[c + 1],
        ];
        maybe.filter((m) => m !== undefined).forEach((m) => cell.addNeighbor(m));
      });
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    this.cells.flat().forEach((cell) => cell.plan());
  }

  act(): void {
    this.cells.flat().forEach((cell) => cell.act());
  }
}
