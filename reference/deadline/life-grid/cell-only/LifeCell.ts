import type { Cell } from './Cell';

const STAY_ALIVE = [2, 3];
const COME_ALIVE = [2];

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private active = false;
  private activeNext = false;
  private surrounding: Cell[] = [];

  isAlive(): boolean {
    return this.active;
  }

  toggle(): void {
    this.active = !this.isAlive();
  }

  die(): void {
    this.active = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.surrounding = this.surrounding.concat([neighbor]);
  }

  plan(): void {
    let tally = 0;
    for (const s of this.surrounding) {
      if (!s.isAlive()) continue;
      tally++;
    }
    const allowed = this.active ? STAY_ALIVE : COME_ALIVE;
    this.activeNext = allowed.indexOf(tally) !== -1;
  }

  act(): void {
    this.active = this.activeNext;
  }
}
