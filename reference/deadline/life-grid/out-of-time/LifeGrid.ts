import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';
// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private game: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let k = 0; k < rows; k++) {
      const temp: Cell[] = [];
      for (let l = 0; l < cols; l++) {
        const cell = new LifeCell();
        temp.push(cell);
      }
      this.game.push(temp);
    }
    this.tellNeighbors(rows, cols);
  }

  private tellNeighbors(rows: number, cols: number): void {
    for (let k = 0; k < rows; k++) {
      for (let l = 0; l < cols; l++) {
        const cell = this.game[k][l];
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.game[row][col];
  }

  plan(): void {
    for (const temp of this.game) {
      for (const cell of temp) {
        cell.plan();
      }
    }
  }

  act(): void {
    for (const temp of this.game) {
      for (const cell of temp) {
        cell.act();
      }
    }
  }
}
