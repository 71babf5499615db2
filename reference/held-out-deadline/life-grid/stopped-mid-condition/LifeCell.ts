import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private state = false;
  private nextState = false;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.state;
  }

  toggle(): void {
    this.state = !this.state;
  }

  die(): void {
    this.state = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  plan(): void {
    let howMany = 0;
    this.neighbors.forEach((n) => {
      if (n.isAlive()) howMany += 1;
    });
    if (this.state && (howMany ===
  }

  act(): void {
    this.state = this.nextState;
  }
}
