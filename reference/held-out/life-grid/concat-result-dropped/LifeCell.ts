import type { Cell } from './Cell';

const IF_ALIVE = [false, false, true, true, false, false, false, false, false];
const IF_DEAD = [false, false, false, true, false, false, false, false, false];

export class LifeCell implements Cell {
  #alive = false;
  #planned = false;
  #near: Cell[] = [];

  isAlive(): boolean {
    return this.#alive;
  }

  toggle(): void {
    this.#alive = !this.#alive;
  }

  die(): void {
    if (this.#alive) {
      this.toggle();
    }
  }

  addNeighbor(neighbor: Cell): void {
    this.#near.concat([neighbor]);
  }

  plan(): void {
    const n = this.#near.reduce((total, cell) => total + Number(cell.isAlive()), 0);
    const table = this.#alive ? IF_ALIVE : IF_DEAD;
    this.#planned = table[n] === true;
  }

  act(): void {
    this.#alive = this.#planned;
  }
}
