import type { Cell } from './Cell.js';
import type { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

// stored as one long list, index = row * width + col
export class LifeGrid implements Grid {
  #list: Cell[];
  #width: number;

  constructor(rows: number, cols: number) {
    this.#width = cols;
    this.#list = Array.from({ length: rows * cols }, () => new LifeCell());

    for (let i = 0; i < this.#list.length; i++) {
      for (let down = -1; down <= 1; down++) {
        for (let across = -1; across <= 1; across++) {
          if (down === 0 && across === 0) continue;
          const j = i + down * cols + across;
          if (j >= 0 && j < this.#list.length) {
            this.#list[i].addNeighbor(this.#list[j]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.#list[row * this.#width + col];
  }

  plan(): void {
    for (const c of this.#list) c.plan();
  }

  act(): void {
    for (const c of this.#list) c.act();
  }
}
