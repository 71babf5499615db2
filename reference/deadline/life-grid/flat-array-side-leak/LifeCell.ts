import type { Cell } from './Cell.js';

const LONELY = 2;
const CROWDED = 4;
const PARENTS = 3;

export class LifeCell implements Cell {
  #now = false;
  #later = false;
  #friends: Cell[] = [];

  isAlive(): boolean {
    return this.#now;
  }

  toggle(): void {
    this.#now = !this.#now;
  }

  die(): void {
    this.#now = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.#friends = [...this.#friends, neighbor];
  }

  plan(): void {
    const n = this.#friends.reduce((sum, f) => sum + Number(f.isAlive()), 0);
    if (this.#now) {
      this.#later = !(n < LONELY || n > CROWDED);
    } else {
      this.#later = n === PARENTS;
    }
  }

  act(): void {
    this.#now = this.#later;
  }
}
