import type { Cell } from './Cell';

export class LifeCell implements Cell {
  #alive = false;
  #next = false;
  #near: Cell[] = [];

  isAlive(): boolean {
    return this.#alive;
  }

  toggle(): void {
    this.#alive = !this.#alive;
  }

  // back to how a new cell starts
  die(): void {
    this.#alive = false;
    this.#next = false;
    this.#near = [];
  }

  addNeighbor(neighbor: Cell): void {
    this.#near.push(neighbor);
  }

  plan(): void {
    const k = this.#near.filter((n) => n.isAlive()).length;
    this.#next = k === 3 || (this.#alive && k === 2);
  }

  act(): void {
    this.#alive = this.#next;
  }
}
