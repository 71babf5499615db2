import type { Cell } from './Cell.js';

interface Link {
  cell: Cell;
  rest: Link | null;
}

function countAlive(list: Link | null): number {
  if (list === null) return 0;
  return (list.cell.isAlive() ? 1 : 0) + countAlive(list.rest);
}

class LifeCell implements Cell {
  #states: [boolean, boolean] = [false, false]; // [now, next]
  #first: Link | null = null;

  isAlive(): boolean {
    return this.#states[0];
  }

  toggle(): void {
    this.#states[0] = !this.#states[0];
  }

  die(): void {
    this.#states[0] = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.#first = { cell: neighbor, rest: this.#first };
  }

  plan(): void {
    const n = countAlive(this.#first);
    this.#states[1] = this.#states[0] ? n > 1 && n < 4 : n === 3;
  }

  act(): void {
    this.#states[0] = this.#states[1];
  }
}

export { LifeCell };
