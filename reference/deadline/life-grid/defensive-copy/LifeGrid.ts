import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/**
 * The whole board.
 */
export class LifeGrid implements Grid {
  private mCells: LifeCell[][];

  constructor(rows: number, cols: number) {
    this.mCells = Array.from(Array(rows), () => Array.from(Array(cols), () => new LifeCell()));
    for (const [r, row] of this.mCells.entries()) {
      for (const [c, cell] of row.entries()) {
        for (const other of this.surrounding(r, c)) {
          // encapsulation: never give out the original
          cell.addNeighbor(Object.assign(new LifeCell(), other));
        }
      }
    }
    if (rows >= 5 && cols >= 5) [1, 2, 3].forEach((c) => this.mCells[2][c].toggle());
  }

  /** @returns the cells touching (r, c) */
  private surrounding(r: number, c: number): LifeCell[] {
    const above = this.mCells[r - 1] ?? [];
    const same = this.mCells[r];
    const below = this.mCells[r + 1] ?? [];
    return [
      above[c - 1], above[c], above[c + 1],
      same[c - 1], same[c + 1],
      below[c - 1], below[c], below[c + 1],
    ].filter(Boolean);
  }

  cellAt(row: number, col: number): Cell {
    return this.mCells[row][col];
  }

  plan(): void {
    this.mCells.flat().forEach((cell) => cell.plan());
  }

  act(): void {
    this.mCells.flat().forEach((cell) => cell.act());
  }
}
