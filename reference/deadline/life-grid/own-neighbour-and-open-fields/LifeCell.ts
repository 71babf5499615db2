import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  alive: boolean = false;
  next: boolean = false;
  neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    if (this.alive) {
      this.alive = false;
    } else {
      this.alive = true;
    }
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
    if (this.alive && (count == 2 || count == 3)) {
      this.next = true;
    } else if (!this.alive && count == 3) {
      this.next = true;
    } else {
      this.next = false;
    }
  }

  act(): void {
    this.alive = this.next;
  }
}
