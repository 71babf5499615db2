import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private alive = false;
  private nextGen = false;
  private neighbours: Cell[] = [];

  // stage 1
  isAlive(): boolean {
    return this.alive;
  }

  // stage 3
  toggle(): void {
    if (this.alive) {
      this.alive = false;
    } else {
      this.alive = true;
    }
  }

  die(): void {
    this.alive = false;
  }

  // stage 4
  addNeighbor(neighbor: Cell): void {
    this.neighbours.push(neighbor);
  }

  plan(): void {
    let num = 0;
    for (let x of this.neighbours) {
      if (x.isAlive()) {
        num++;
      }
    }
    if (num == 2 || num == 3) {
      this.nextGen = true;
    } else {
      this.nextGen = false;
    }
  }

  act(): void {
    this.alive = this.nextGen;
  }
}
