import type { Cell } from "./Cell.js";

export class LifeCell implements Cell {
  #now = false;

  isAlive() {
    return this.#now;
  }

  toggle() {
    throw new Error('Not implemented');
  }

  die() {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell) {
    throw new Error('Not implemented');
  }

  plan() {
    throw new Error('Not implemented');
  }

  act() {
    throw new Error('Not implemented');
  }
}
