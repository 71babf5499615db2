import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private alive: boolean = false;
  private future: boolean = false;
  private list: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    if (this.alive == true) {
      this.alive = false;
    } else {
      this.alive = true;
    }
  }

  die(): void {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell): void {
    this.list.push(neighbor);
  }

  plan(): void {
    let count = 0;
    for (let i = 0; i < this.list.length; i++) {
      if (this.list[i].isAlive() == true) {
        count = count + 1;
      }
    }
    this.future = false;
    if (this.alive == true) {
      if (count == 2 || 3) {
        this.future = true;
      }
    } else {
      if (count == 3) {
        this.future = true;
      }
    }
  }

  act(): void {
    this.alive = this.future;
  }
}
