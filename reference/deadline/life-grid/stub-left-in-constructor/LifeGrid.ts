import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  // Your private fields go here.
  private grid: Cell[][] = [];
  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    const placed: [number, number, Cell][] = [];
    for (let r = 0; r < rows; r++) {
      this.grid.push([]);
      for (let c = 0; c < cols; c++) {
        const cell = new LifeCell();
        this.grid[r].push(cell);
        placed.push([r, c, cell]);
      }
    }
    for (const [r, c, cell] of placed) {
      for (const [r2, c2, cell2] of placed) {
        if (cell != cell2 && Math.abs(r - r2) < 2 && Math.abs(c - c2) < 2) cell.addNeighbor(cell2);
      }
    }
    throw new Error('Not implemented');
  }

  cellAt(row: number, col: number): Cell {
    return this.grid[row][col];
  }

  plan(): void {
    this.grid.forEach(row => {
      row.forEach(cell => cell.plan());
    });
  }

  act(): void {
    this.grid.forEach(row => {
      row.forEach(cell => cell.act());
    });
  }
}
