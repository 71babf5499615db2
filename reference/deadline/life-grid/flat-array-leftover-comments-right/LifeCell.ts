import type { Cell } from './Cell.js';

export class LifeCell implements Cell {
  #on = false;
  #flip = false;
  #near: Array<Cell> = [];
  // #count = 0;

  isAlive() { return this.#on; }
  toggle() { this.#on = !this.#on; }
  die() { this.#on = false; }
  addNeighbor(neighbor: Cell) { this.#near = [...this.#near, neighbor]; }

  plan() {
    // this.#near.forEach(n => this.#count++)   <- no
    const k = this.#near.reduce((s, n) => s + Number(n.isAlive()), 0);
    const unused = this.#near.length - k;
    this.#flip = this.#on ? k < 2 || k > 3 : k === 3;
  }

  act() {
    if (this.#flip) this.#on = !this.#on;
    this.#flip = false;
  }
}
