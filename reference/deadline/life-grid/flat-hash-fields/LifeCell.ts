import type { Cell } from './Cell.js';

export class LifeCell implements Cell {
  #now = false;
  #next = false;
  #near: Cell[] = [];

  isAlive() { return this.#now; }
  toggle() { this.#now = !this.#now; }
  die() { this.#now = false; }
  addNeighbor(neighbor: Cell) { this.#near = [...this.#near, neighbor]; }

  plan() {
    const k = this.#near.filter(c => c.isAlive).length;
    this.#next = k === 3 || (k === 2 && this.#now);
  }

  act() { this.#now = this.#next; }
}
