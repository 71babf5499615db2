import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private alive: boolean = false;
  private nextAlive: boolean = false;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = !this.alive;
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
      this.nextAlive = true;
    } else if (!this.alive && count == 3) {
      this.nextAlive = true;
    } else {
      this.nextAlive = false;
    }
  }

  act(): void {
    this.alive = this.nextAlive;
  }
}
