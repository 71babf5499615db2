import type { Cell } from "./Cell.js";

export class LifeCell implements Cell {
  #now = false;
  #later = false;
  #around: Cell[] = [];

  isAlive() {
    return this.#now;
  }

  toggle() {
    this.#now = !this.#now;
  }

  die() {
    this.#now = false;
  }

  addNeighbor(neighbor: Cell) {
    this.#around = [...this.#around, neighbor];
  }

  plan() {
    const n = this.#around.filter((c) => c.isAlive()).length;
    this.#later = n === 3 || (this.#now && n === 2);
  }

  act() {
    this.#now = this.#later;
  }
}
