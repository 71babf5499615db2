import type { Cell } from './Cell.js';

export class LifeCell implements Cell {
  #alive = false;
  #planned = false;
  #others: Cell[] = [];

  isAlive(): boolean {
    return this.#alive;
  }

  toggle(): void {
    this.#alive = !this.#alive;
  }

  die(): void {
    this.#alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.#others = [...this.#others, neighbor];
  }

  plan(): void {
    let friends = 0;
    this.#others.forEach(o => {
      if (o.isAlive()) friends += 1;
    });

    this.#planned = false;
    if (this.#alive) {
      if (friends === 2 || 3) {
        this.#planned = true;
      }
    } else if (friends === 3) {
      this.#planned = true;
    }
  }

  act(): void {
    this.#alive = this.#planned;
  }
}
