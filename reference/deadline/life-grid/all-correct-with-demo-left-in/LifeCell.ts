import type { Cell } from './Cell';

export class LifeCell implements Cell {
  #on = false;
  #planned = false;
  #around = new Array<Cell>();

  isAlive(): boolean {
    return this.#on;
  }

  toggle(): void {
    this.#on = this.#on ? false : true;
  }

  die(): void {
    if (this.#on) this.toggle();
  }

  addNeighbor(neighbor: Cell): void {
    this.#around.push(neighbor);
  }

  plan(): void {
    let k = 0;
    for (const x of this.#around) k += +x.isAlive();
    this.#planned = k === 3 || (k === 2 && this.#on);
  }

  act(): void {
    this.#on = this.#planned;
  }
}
