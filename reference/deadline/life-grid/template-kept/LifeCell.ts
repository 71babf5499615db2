import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private status = false;
  private decision = false;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.status;
  }

  toggle(): void {
    this.status = true;
  }

  die(): void {
    this.status = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  plan(): void {
    this.decision = this.decide();
  }

  private decide(): boolean {
    let amount = 0;
    for (const item of this.neighbors) {
      if (item.isAlive()) {
        amount++;
      }
    }
    if (!this.status) {
      return amount === 4;
    }
    if (amount === 2 || amount === 3) {
      return true;
    }
    return false;
  }

  act(): void {
    this.status = this.decision;
  }
}
