import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private spots: { row: number; col: number; cell: Cell }[] = [];
  private width: number;

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    this.width = cols;
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.spots.push({ row: row, col: col, cell: new LifeCell() });
      }
    }
    // two cells are neighbours when they are one step apart
    for (let a of this.spots) {
      for (let b of this.spots) {
        if (a !== b && Math.abs(a.row - b.row) <= 1 && Math.abs(a.col - b.col) <= 1) {
          a.cell.addNeighbor(b.cell);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.spots[row * this.width + col].cell;
  }

  plan(): void {
    for (let spot of this.spots) {
      spot.cell.plan();
    }
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
