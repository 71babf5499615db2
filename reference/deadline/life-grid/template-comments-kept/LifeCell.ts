import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private alive: boolean = false;
  private planned: boolean = false;
  private neighbors: Cell[] = [];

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
    let living = 0;
    for (const neighbor of this.neighbors) {
      if (neighbor.isAlive()) {
        living++;
      }
    }
    if (this.alive && (living === 2 || living === 3)) {
      this.planned = true;
    } else if (!this.alive && living >= 3) {
      this.planned = true;
    } else {
      this.planned = false;
    }
  }

  act(): void {
    this.alive = this.planned;
  }
}
