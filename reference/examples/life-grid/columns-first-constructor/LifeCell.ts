import type { Cell } from './Cell.js';

export class LifeCell implements Cell {
  #on = false;
  #planned = false;
  readonly #near = new Set<Cell>();

  isAlive() { return this.#on; }
  toggle() { this.#on = !this.#on; }
  die() { this.#on = false; }
  addNeighbor(neighbor: Cell) { this.#near.add(neighbor); }

  plan() {
    let n = 0;
    for (const other of this.#near) if (other.isAlive()) n += 1;
    this.#planned = this.#on ? n === 2 || n === 3 : n === 3;
  }

  act() { this.#on = this.#planned; }
}
