import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private dead = true;
  private deadNext = true;
  private myNeighbors: Cell[] = [];

  isAlive(): boolean {
    return !this.dead;
  }

  toggle(): void {
    this.dead = !this.dead;
  }

  die(): void {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell): void {
    this.myNeighbors.push(neighbor);
  }

  plan(): void {
    let total = 0;
    let index = 0;
    while (index < this.myNeighbors.length) {
      if (this.myNeighbors[index].isAlive()) {
        total++;
      }
      index++;
    }
    if (this.dead) {
      this.deadNext = total != 3;
    } else {
      this.deadNext = total < 2 || total > 4;
    }
  }

  act(): void {
    this.dead = this.deadNext;
  }
}
