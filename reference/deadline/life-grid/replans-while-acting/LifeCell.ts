import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private amAlive: boolean = false;
  private willLive: boolean = false;
  private myNeighbors: Cell[] = [];

  isAlive(): boolean {
    return this.amAlive;
  }

  toggle(): void {
    // clicking a cell turns it on
    this.amAlive = true;
  }

  die(): void {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell): void {
    this.myNeighbors.push(neighbor);
  }

  plan(): void {
    let howMany = 0;
    for (let buddy of this.myNeighbors) {
      if (buddy.isAlive()) {
        howMany++;
      }
    }
    // console.log("i have " + howMany);
    this.willLive = false;
    if (this.amAlive && howMany == 2) {
      this.willLive = true;
    }
    if (howMany == 3) {
      this.willLive = true; // works for both!!
    }
  }

  act(): void {
    this.amAlive = this.willLive;
  }
}
