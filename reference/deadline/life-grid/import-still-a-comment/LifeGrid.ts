import type { Cell } from './Cell';
import type { Grid } from './Grid';
// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private layout: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    const spots: { r: number; c: number; cell: Cell }[] = [];
    for (let r = 0; r < rows; r++) {
      this.layout.push([]);
      for (let c = 0; c < cols; c++) {
        const cell = new LifeCell();
        this.layout[r].push(cell);
        spots.push({ r, c, cell });
      }
    }
    for (const one of spots) {
      for (const two of spots) {
        if (one !== two && Math.abs(one.r - two.r) <= 1 && Math.abs(one.c - two.c) <= 1) {
          one.cell.addNeighbor(two.cell);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.layout[row][col];
  }

  plan(): void {
    for (const each of this.layout.flat()) each.plan();
  }

  act(): void {
    for (const each of this.layout.flat()) each.act();
  }
}
