import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private alive = false;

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
    // need an array?? ask in lab
    throw new Error('Not implemented');
  }

  plan(): void {
    throw new Error('Not implemented');
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
