import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const range = (n: number): number[] => [...Array(n).keys()];

export class LifeGrid implements Grid {
  private readonly layout: Cell[][];

  /** Builds the cells and links them. */
  constructor(rows: number, cols: number) {
    this.layout = range(rows).map(() => range(cols).map(() => new LifeCell()));
    for (const r of range(rows)) {
      for (const c of range(cols)) {
        const nearRows = [r - 1, r, r + 1].filter((v) => v >= 0 && v < rows);
        const nearCols = [c - 1, c, c + 1].filter((v) => v >= 0 && v < cols);
        nearRows
          .flatMap((nr) => nearCols.map((nc) => this.cellAt(nr, nc)))
          .filter((other) => other !== this.cellAt(r, c))
          .forEach((other) => this.cellAt(r, c).addNeighbor(other));
      }
    }
  }

  /** @returns the cell at that place */
  cellAt(row: number, col: number): Cell {
    return this.layout[row][col];
  }

  /** Each cell plans. */
  plan(): void {
    for (const row of this.layout) {
      row.forEach((cell) => cell.plan());
    }
  }

  /** Every cell acts. */
  act(): void {
    for (const row of this.layout) {
      row.every((cell) => cell.act());
    }
  }
}
