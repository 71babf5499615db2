import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private cells: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.cells.push([]);
      for (let c = 0; c < cols; c++) {
        this.cells[r].push(new LifeCell());
      }
    }
    const dRow = [-1, -1, -1, 0, 0, 1, 1, 1];
    const dCol = [-1, 0, 1, -1, 1, -1, 0, 1];
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let k = 0; k < 8; k++) {
          const r2 = r + dRow[k];
          const c2 = c + dCol[k];
          if (r2 >= 0 && r2 < rows && c2 >= 0 && c2 < cols) {
            this.cells[r][c].addNeighbor(this.cells[r2][c2]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    this.cells.forEach((row) => {
      row.forEach((cell) => cell.plan());
    });
  }

  act(): void {
    this.cells.forEach((row) => {
      row.forEach((cell) => cell.act());
    });
  }
}
