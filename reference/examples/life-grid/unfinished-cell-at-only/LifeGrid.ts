import type { Cell } from "./Cell.js";
import type { Grid } from "./Grid.js";
import { LifeCell } from "./LifeCell.js";

export class LifeGrid implements Grid {
  #cells: LifeCell[];
  #width: number;

  constructor(rows: number, cols: number) {
    this.#width = cols;
    this.#cells = Array.from({ length: rows * cols }, () => new LifeCell());
  }

  cellAt(row: number, col: number): Cell {
    return this.#cells[row * this.#width + col];
  }

  plan() {
    throw new Error('Not implemented');
  }

  act() {
    throw new Error('Not implemented');
  }
}
