import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  #rows: number;
  #cols: number;
  #all: Cell[] = [];

  constructor(rows: number, cols: number) {
    this.#rows = rows;
    this.#cols = cols;
    for (let i = 0; i < rows * cols; i++) {
      this.#all.push(new LifeCell());
    }
    this.#all.forEach((cell, i) => {
      const r = Math.floor(i / cols);
      const c = i % cols;
      const up = r > 0;
      const down = r < rows - 1;
      const left = c > 0;
      const right = c < cols - 1;
      if (up) cell.addNeighbor(this.#all[i - cols]);
      if (down) cell.addNeighbor(this.#all[i + cols]);
      if (left) cell.addNeighbor(this.#all[i - 1]);
      if (right) cell.addNeighbor(this.#all[i + 1]);
      if (up && left) cell.addNeighbor(this.#all[i - cols - 1]);
      if (up && right) cell.addNeighbor(this.#all[i - cols + 1]);
      if (down && left) cell.addNeighbor(this.#all[i + cols - 1]);
      if (down && right) cell.addNeighbor(this.#all[i + cols + 1]);
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.#all[row * this.#rows + col];
  }

  plan(): void {
    for (const cell of this.#all) cell.plan();
  }

  act(): void {
    for (const cell of this.#all) cell.act();
  }
}
