import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private alive = false;
  private next = false;
  private tally = 0;
  private friends: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = this.alive ? false : true;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.friends = [...this.friends, neighbor];
  }

  plan(): void {
    for (let f of this.friends) {
      if (f.isAlive()) this.tally++;
    }
    switch (this.tally) {
      case 2:
        this.next = this.alive;
        break;
      case 3:
        this.next = true;
        break;
      default:
        this.next = false;
    }
  }

  act(): void {
    this.alive = this.next;
    this.tally = 0; // ready for next round
  }
}
