import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private alive = false;
  private decision = false;
  private others: Cell[] = [];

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
    this.others.push(neighbor);
  }

  plan(): void {
    let howMany = 0;
    for (let other of this.others) {
      if (other.isAlive()) {
        howMany += 1;
      }
    }
    if (this.alive) {
      this.decision = howMany >= 2 && howMany <= 3;
    } else {
      this.decision = howMany >= 3;
    }
  }

  act(): void {
    this.alive = this.decision;
  }
}
