import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

type Visitor = (cell: Cell, row: number, col: number) => void;

/** A bounded board of cells. */
export default class LifeGrid implements Grid {
  private readonly layout: Cell[][] = [];

  /**
   * @param rows number of rows
   * @param cols number of columns
   */
  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.layout.push(Array.from({ length: cols }, () => new LifeCell()));
    }
    this.visit((cell, row, col) => {
      for (const r of [row - 1, row, row + 1]) {
        for (const c of [col - 1, col, col + 1]) {
          const inside = r >= 0 && c >= 0 && r < rows && c < cols;
          if (inside && this.layout[r][c] !== cell) {
            cell.addNeighbor(this.layout[r][c]);
          }
        }
      }
    });
  }

  /** @returns the cell at that position */
  cellAt(row: number, col: number): Cell {
    return this.layout[row][col];
  }

  /** First half of a generation. */
  plan(): void {
    this.visit((cell) => cell.plan());
  }

  /** Second half of a generation. */
  act(): void {
    this.visit((cell) => {
      cell.plan();
      cell.act();
    });
  }

  private visit(visitor: Visitor): void {
    this.layout.forEach((line, row) => line.forEach((cell, col) => visitor(cell, row, col)));
  }
}
