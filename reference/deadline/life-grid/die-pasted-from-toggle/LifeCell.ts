import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private living = false;
  private willLive = false;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.living;
  }

  toggle(): void {
    this.living = !this.living;
  }

  die(): void {
    this.living = !this.living;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  plan(): void {
    const total = this.neighbors.filter((n) => n.isAlive()).length;
    if (this.living) {
      this.willLive = total === 2 || total === 3;
    } else {
      this.willLive = total === 3;
    }
  }

  act(): void {
    this.living = this.willLive;
  }
}
