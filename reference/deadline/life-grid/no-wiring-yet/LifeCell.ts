import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private alive: boolean = false;
  private willBe: boolean = false;
  private n: Cell[] = [];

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
    this.n.push(neighbor);
  }

  plan(): void {
    let total = 0;
    for (let c of this.n) {
      if (c.isAlive()) total = total + 1;
    }
    if (this.alive) {
      if (total === 2 || 3) this.willBe = true;
      else this.willBe = false;
    } else {
      if (total === 3) this.willBe = true;
      else this.willBe = false;
    }
  }

  act(): void {
    this.alive = this.willBe;
  }
}
