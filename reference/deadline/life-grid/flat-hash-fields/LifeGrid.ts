import type { Cell } from './Cell.js';
import type { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

// one long array, row after row
export class LifeGrid implements Grid {
  #h: number;
  #w: number;
  #all: Cell[];

  constructor(rows: number, cols: number) {
    this.#h = rows;
    this.#w = cols;
    this.#all = Array.from({ length: rows * cols }, () => new LifeCell());
    this.#all.forEach((cell, i) => {
      const y = Math.floor(i / cols);
      const x = i % cols;
      for (const dy of [-1, 0, 1])
        for (const dx of [-1, 0, 1]) {
          if (!dy && !dx) continue;
          if (y + dy < 0 || y + dy >= rows || x + dx < 0 || x + dx >= cols) continue;
          cell.addNeighbor(this.#all[i + dy * cols + dx]);
        }
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.#all[row * this.#h + col];
  }

  plan() { this.#all.forEach(c => c.plan()); }
  act() { this.#all.forEach(c => c.act()); }
}
