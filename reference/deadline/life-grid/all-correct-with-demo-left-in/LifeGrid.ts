import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  #all: Cell[] = [];
  #cols: number;

  constructor(rows: number, cols: number) {
    this.#cols = cols;
    for (let i = 0; i < rows * cols; i++) this.#all.push(new LifeCell());
    this.#all.forEach((cell, i) => {
      const r = Math.trunc(i / cols);
      const c = i % cols;
      for (const y of [r - 1, r, r + 1]) {
        for (const x of [c - 1, c, c + 1]) {
          const inside = 0 <= y && y < rows && 0 <= x && x < cols;
          if (inside && this.cellAt(y, x) !== cell) cell.addNeighbor(this.cellAt(y, x));
        }
      }
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.#all[row * this.#cols + col];
  }

  plan(): void {
    for (const cell of this.#all) cell.plan();
  }

  act(): void {
    for (const cell of this.#all) cell.act();
  }
}

const g = new LifeGrid(3, 3);
g.cellAt(1, 1).toggle();
g.plan();
g.act();
console.log('should be false:', g.cellAt(1, 1).isAlive());
