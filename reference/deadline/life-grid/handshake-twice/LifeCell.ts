import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private living: boolean = false;
  private livingNextTurn: boolean = false;
  private friends: Cell[] = [];

  isAlive(): boolean {
    return this.living;
  }

  toggle(): void {
    // flip it!
    if (this.living) {
      this.living = false;
    } else {
      this.living = true;
    }
  }

  die(): void {
    this.living = false; // RIP
  }

  addNeighbor(neighbor: Cell): void {
    this.friends = [...this.friends, neighbor];
  }

  plan(): void {
    let howMany = 0;
    for (const friend of this.friends) {
      if (friend.isAlive()) howMany += 1;
    }
    // 3 is always good, 2 means nothing happens
    if (howMany === 3) {
      this.livingNextTurn = true;
    } else if (howMany === 2) {
      this.livingNextTurn = this.living;
    } else {
      this.livingNextTurn = false;
    }
  }

  act(): void {
    this.living = this.livingNextTurn;
  }
}
