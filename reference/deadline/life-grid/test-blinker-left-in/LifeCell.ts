import type { Cell } from './Cell';

export class LifeCell implements Cell {
  #alive = false;
  #next = false;
  #neighbors: Cell[] = [];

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
    this.#neighbors.push(neighbor);
  }

  plan(): void {
    let live = 0;
    for (const n of this.#neighbors) live += Number(n.isAlive());
    // console.log("live", live, "of", this.#neighbors.length);
    this.#next = live == 3 || (live == 2 && this.#alive);
  }

  act(): void {
    this.#alive = this.#next;
  }
}
