import type { Cell } from './Cell.js';

export class LifeCell implements Cell {
  #now = false;
  #later = false;
  #near: Cell[] = [];

  isAlive(): boolean { return this.#now; }
  toggle(): void { this.#now = !this.#now; }
  die(): void { this.#now = false; }
  addNeighbor(neighbor: Cell): void { this.#near.push(neighbor); }

  plan(): void {
    const n = this.#near.filter(c => c.isAlive()).length;
    if (this.#now) {
      this.#later = n === 2 || n === 3;
    } else {
      // needs 3 to be born
      this.#later = n >= 3;
    }
  }

  act(): void { this.#now = this.#later; }
}
