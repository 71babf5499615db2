import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private alive = false;
  private decision = false;
  private neighbours: Cell[] = [];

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
    this.neighbours.push(neighbor);
  }

  plan(): void {
    let livingOnes = [];
    for (let n of this.neighbours) {
      if (n.isAlive()) {
        livingOnes.push(n);
      }
    }
    // 2 or 3 means life
    if (livingOnes.length == 2 || livingOnes.length == 3) {
      this.decision = true;
    } else {
      this.decision = false;
    }
  }

  act(): void {
    this.alive = this.decision;
  }
}
