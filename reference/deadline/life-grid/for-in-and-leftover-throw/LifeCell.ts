import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private dead = true;
  private list: Cell[] = [];
  deadNext = true;

  isAlive(): boolean {
    return !this.dead;
    throw new Error('Not implemented');
  }

  toggle(): void {
    this.dead = !this.dead;
  }

  die(): void {
    this.dead = true;
  }

  addNeighbor(neighbor: Cell): void {
    this.list.push(neighbor);
  }

  plan(): void {
    let num = 0;
    for (let i = 0; i < this.list.length; i += 1) {
      if (this.list[i].isAlive()) num += 1;
    }
    if (this.dead) {
      this.deadNext = num != 3;
    } else {
      this.deadNext = num <= 1 || num >= 4;
    }
  }

  act(): void {
    this.dead = this.deadNext;
  }
}
