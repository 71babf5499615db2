import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private alive: boolean;
  private decision: boolean = false;
  private group: Cell[] = [];

  // stage 1
  isAlive(): boolean {
    return this.alive === true;
  }

  // stage 3
  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
  }

  // stage 4
  addNeighbor(neighbor: Cell): void {
    this.group.push(neighbor);
  }

  plan(): void {
    let num = 0;
    this.group.forEach((member) => {
      if (member.isAlive()) num += 1;
    });
    if (this.isAlive()) {
      this.decision = true;
      if (num < 2) this.decision = false;
      if (num > 4) this.decision = false;
    } else {
      this.decision = num === 3;
    }
  }

  act(): void {
    this.alive = this.decision;
  }
}
