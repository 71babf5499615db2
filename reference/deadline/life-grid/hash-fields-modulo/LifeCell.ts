import type { Cell } from './Cell.js';

export class LifeCell implements Cell {
  #alive = false;
  #planned = false;
  #adjacent: Cell[] = [];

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
    this.#adjacent.push(neighbor);
  }

  get #population(): number {
    let population = 0;
    for (const other of this.#adjacent) {
      if ((other as LifeCell).#alive) population += 1;
    }
    return population;
  }

  plan(): void {
    switch (this.#population) {
      case 2:
        this.#planned = this.#alive;
        break;
      case 3:
        this.#planned = true;
        break;
      default:
        this.#planned = false;
    }
  }

  act(): void {
    this.#alive = this.#planned;
  }
}
