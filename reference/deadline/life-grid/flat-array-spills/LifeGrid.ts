import type { Cell } from './Cell.js';
import type { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

// one long array, index = row * width + col
export class LifeGrid implements Grid {
  #all: Cell[] = [];
  #width: number;

  constructor(rows: number, cols: number) {
    this.#width = cols;
    while (this.#all.length < rows * cols) this.#all.push(new LifeCell());

    this.#all.forEach((cell, i) => {
      const row = Math.floor(i / cols);
      const col = i % cols;
      for (const dr of [-1, 0, 1]) {
        for (const dc of [-1, 0, 1]) {
          if (dr === 0 && dc === 0) continue;
          if (row + dr < 0 || row + dr >= rows) continue;
          const k = (row + dr) * cols + (col + dc);
          if (k >= 0 && k < this.#all.length) {
            cell.addNeighbor(this.#all[k]);
          }
        }
      }
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.#all[row * this.#width + col];
  }

  plan(): void { this.#all.forEach(c => c.plan()); }
  act(): void { this.#all.forEach(c => c.act()); }
}
