import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  #alive = false;
  #upcoming = false;
  #tally = 0;
  #neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.#alive;
  }

  toggle(): void {
    this.#alive = this.#alive ? false : true;
  }

  die(): void {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell): void {
    this.#neighbours.push(neighbor);
  }

  plan(): void {
    for (const nb of this.#neighbours) {
      if (nb.isAlive()) {
        this.#tally++;
      }
    }
    if (this.#alive) {
      this.#upcoming = this.#tally === 2 || this.#tally === 3;
    } else {
      this.#upcoming = this.#tally === 3;
    }
  }

  act(): void {
    this.#alive = this.#upcoming;
  }
}
