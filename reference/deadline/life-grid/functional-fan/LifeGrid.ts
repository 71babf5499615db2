import type { Cell } from './Cell.ts';
import type { Grid } from './Grid.ts';
import { LifeCell } from './LifeCell.ts';

const times = <T>(n: number, make: () => T): T[] => Array.from({ length: n }, make);

const deltas = [-1, 0, 1]
  .flatMap((a) => [-1, 0, 1].map((b) => [a, b]))
  .filter(([a, b]) => a !== 0 || b !== 0);

export class LifeGrid implements Grid {
  private readonly cells: Cell[][];

  constructor(rows: number, cols: number) {
    this.cells = times(rows, () => times(cols, () => new LifeCell()));
    this.cells.map((row, r) =>
      row.map((cell, c) =>
        deltas
          .map(([a, b]) => (this.cells[r + a] ?? [])[c + b])
          .filter((found) => found !== undefined)
          .map((found) => cell.addNeighbor(found)),
      ),
    );
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    this.cells.flat().map((cell) => cell.plan());
  }

  act(): void {
    this.cells.flat().map((cell) => cell.act);
  }
}
