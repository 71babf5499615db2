import type { Cell } from './Cell.ts';
import type { Grid } from './Grid.ts';
import { LifeCell } from './LifeCell.ts';

const COMPASS = {
  n: [-1, 0], ne: [-1, 1], e: [0, 1], se: [1, 1],
  s: [1, 0], sw: [1, -1], w: [0, -1], nw: [-1, -1],
};

export class LifeGrid implements Grid {
  #rows: Cell[][];

  constructor(rows: number, cols: number) {
    this.#rows = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new LifeCell()));

    for (const { cell, y, x } of this.#walk()) {
      for (const [dy, dx] of Object.values(COMPASS)) {
        // at() gives undefined when off the board
        const other = this.#rows.at(y + dy)?.at(x + dx);
        if (other) cell.addNeighbor(other);
      }
    }
  }

  *#walk() {
    for (const [y, row] of this.#rows.entries()) {
      for (const [x, cell] of row.entries()) yield { cell, y, x };
    }
  }

  cellAt(row: number, col: number) {
    return this.#rows[row][col];
  }

  plan() {
    for (const { cell } of this.#walk()) cell.plan();
    this.act();
  }

  act() {
    for (const { cell } of this.#walk()) cell.act();
  }
}
