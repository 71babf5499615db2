import type { Cell } from './Cell';
import type { Grid } from './Grid';
// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private myGrid: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      let oneRow = [];
      for (let j = 0; j < cols; j++) {
        oneRow.push(new LifeCell());
      }
      this.myGrid.push(oneRow);
    }
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        let up = i > 0;
        let down = i < rows - 1;
        let left = j > 0;
        let right = j < cols - 1;
        let cell = this.myGrid[i][j];
        if (up) cell.addNeighbor(this.myGrid[i - 1][j]);
        if (down) cell.addNeighbor(this.myGrid[i + 1][j]);
        if (left) cell.addNeighbor(this.myGrid[i][j - 1]);
        if (right) cell.addNeighbor(this.myGrid[i][j + 1]);
        if (up && left) cell.addNeighbor(this.myGrid[i - 1][j - 1]);
        if (up && right) cell.addNeighbor(this.myGrid[i - 1][j + 1]);
        if (down && left) cell.addNeighbor(this.myGrid[i + 1][j - 1]);
        if (down && right) cell.addNeighbor(this.myGrid[i + 1][j + 1]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.myGrid[row][col];
  }

  plan(): void {
    for (let oneRow of this.myGrid) {
      for (let cell of oneRow) {
        cell.plan();
      }
    }
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
