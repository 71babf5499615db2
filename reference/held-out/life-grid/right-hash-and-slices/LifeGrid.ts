import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

function near<T>(items: T[], index: number): T[] {
  return items.slice(Math.max(index - 1, 0), index + 2);
}

export class LifeGrid implements Grid {
  #rows: Cell[][];

  constructor(rows: number, cols: number) {
    this.#rows = [...Array(rows)].map(() => [...Array(cols)].map(() => new LifeCell()));
    this.#rows.forEach((row, r) => {
      row.forEach((cell, c) => {
        near(this.#rows, r)
          .flatMap((line) => near(line, c))
          .filter((other) => other !== cell)
          .forEach((other) => cell.addNeighbor(other));
      });
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.#rows[row][col];
  }

  plan(): void {
    this.#rows.flat().forEach((cell) => cell.plan());
  }

  act(): void {
    this.#rows.flat().forEach((cell) => cell.act());
  }
}
