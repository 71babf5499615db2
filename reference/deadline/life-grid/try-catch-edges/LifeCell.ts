import type { Cell } from './Cell';

export default class LifeCell implements Cell {
  #on = false;
  #onNext = false;
  #ring: Cell[] = [];

  isAlive(): boolean {
    return this.#on;
  }

  toggle(): void {
    this.#on = !this.#on;
  }

  die(): void {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell): void {
    this.#ring.push(neighbor);
  }

  plan(): void {
    let lit = 0;
    for (const other of this.#ring) {
      lit += other.isAlive() ? 1 : 0;
    }
    this.#onNext = this.#on ? lit === 2 || lit === 3 : lit === 3;
  }

  act(): void {
    this.#on = this.#onNext;
  }
}
