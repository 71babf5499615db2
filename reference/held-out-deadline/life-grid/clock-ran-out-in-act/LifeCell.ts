import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private alive = false;
  private result = false;
  private neighbours: Cell[] = [];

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
    this.neighbours.push(neighbor);
  }

  plan(): void {
    let live = 0;
    for (let n of this.neighbours) {
      if (n.isAlive()) live++;
    }
    if (this.alive && live < 2) {
      this.result = false; // rule 1
    } else if (this.alive && live > 3) {
      this.result = false; // rule 2
    } else if (!this.alive && live >= 3) {
      this.result = true; // rule 3
    } else {
      this.result = this.alive;
    }
  }

  act(): void {
    this.alive = this.result;
  }
}
