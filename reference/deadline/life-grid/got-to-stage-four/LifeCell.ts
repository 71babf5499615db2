import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private dead = true;
  private deadNext = true;
  private cellsAround: Cell[] = [];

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
    this.cellsAround.concat([neighbor]);
  }

  plan(): void {
    let x = 0;
    for (let c of this.cellsAround) {
      if (c.isAlive()) x++;
    }
    this.deadNext = true;
    if (x == 3) this.deadNext = false;
    if (x == 2 && !this.dead) this.deadNext = false;
  }

  act(): void {
    this.dead = this.deadNext;
  }
}
