import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private living: boolean = false;
  private future: boolean = false;
  private list: Cell[] = [];

  isAlive(): boolean {
    return this.living;
  }

  toggle(): void {
    this.living = this.living ? false : true;
  }

  die(): void {
    this.living = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.list[this.list.length] = neighbor;
  }

  plan(): void {
    let num = 0;
    for (let k = 0; k < this.list.length; k++) {
      if (this.list[k].isAlive() === true) {
        num = num + 1;
      }
    }

    if (this.living && num < 2) {
      // lonely
      this.future = false;
    } else if (this.living && num > 3) {
      // crowded
      this.future = false;
    } else if (!this.living && num >= 3) {
      // baby
      this.future = true;
    } else {
      this.future = this.living;
    }
  }

  act(): void {
    this.living = this.future;
  }
}
