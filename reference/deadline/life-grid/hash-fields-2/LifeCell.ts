import type { Cell } from './Cell.ts';

export class LifeCell implements Cell {
  #alive = true;
  #upcoming = false;
  #peers: Cell[] = [];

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
    this.#peers.push(neighbor);
  }

  #census(): number {
    const found = 0;
    for (const peer of this.#peers) {
      if (peer.isAlive()) found++;
    }
    return found;
  }

  plan(): void {
    const found = this.#census();
    this.#upcoming = found === 3 || (this.#alive && found === 2);
  }

  act(): void {
    this.#alive = this.#upcoming;
  }
}
