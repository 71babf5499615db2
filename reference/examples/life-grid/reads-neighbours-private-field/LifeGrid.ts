import type { Cell } from "./Cell.js";
import type { Grid } from "./Grid.js";
import { LifeCell } from "./LifeCell.js";

export class LifeGrid implements Grid {
  #cells: LifeCell[];
  #width: number;

  constructor(rows: number, cols: number) {
    this.#width = cols;
    this.#cells = Array.from({ length: rows * cols }, () => new LifeCell());
    this.#cells.forEach((cell, i) => {
      const x = i % cols;
      for (const dy of [-1, 0, 1]) {
        for (const dx of [-1, 0, 1]) {
          if (x + dx < 0 || x + dx === cols) continue;
          const k = i + dy * cols + dx;
          if (k !== i && k >= 0 && k < this.#cells.length) {
            cell.addNeighbor(this.#cells[k]);
          }
        }
      }
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.#cells[row * this.#width + col];
  }

  plan() {
    this.#cells.forEach((c) => c.plan());
  }

  act() {
    this.#cells.forEach((c) => c.act());
  }
}
