import type { Cell } from './Cell.ts';

export class LifeCell implements Cell {
  #on = false;
  #queued = false;
  #around: Cell[] = [];

  isAlive() {
    return this.#on;
  }

  toggle() {
    this.#on = !this.#on;
  }

  die() {
    this.#on = false;
  }

  addNeighbor(cell: Cell) {
    this.#around.push(cell);
  }

  get #heat() {
    return this.#around.reduce((n, cell) => (cell.isAlive() ? n + 1 : n), 0);
  }

  plan() {
    this.#queued = this.#heat === 3 || (this.#on && this.#heat === 2);
  }

  act() {
    this.#on = this.#queued;
  }
}
