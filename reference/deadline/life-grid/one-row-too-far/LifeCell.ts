import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  alive: boolean = false;
  nextAlive: boolean = false;
  neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  plan(): void {
    let count = 0;
    for (let i = 0; i < this.neighbors.length; i++) {
      if (this.neighbors[i].isAlive()) {
        count++;
      }
    }
    if (this.alive) {
      this.nextAlive = count === 2 || count === 3;
    } else {
      this.nextAlive = count === 3;
    }
  }

  act(): void {
    this.alive = this.nextAlive;
  }
}
