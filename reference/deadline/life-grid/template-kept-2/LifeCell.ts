import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private dead = true;
  private deadNext = true;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return !this.dead;
  }

  toggle(): void {
    this.dead = !this.dead;
  }

  die(): void {
    this.dead = true;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbours.push(neighbor);
  }

  plan(): void {
    let x = 0;
    for (const neighbour of this.neighbours) {
      if (neighbour.isAlive()) {
        x++;
      }
    }
    //console.log(x);
    if (this.dead) {
      this.deadNext = x !== 3;
    } else {
      this.deadNext = x < 1 || x > 3;
    }
  }

  act(): void {
    this.dead = this.deadNext;
  }
}
