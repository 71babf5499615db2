import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private awake = false;
  private verdict = false;
  private tally = 0;
  private buddies: Cell[] = [];

  isAlive(): boolean {
    return this.awake;
  }

  toggle(): void {
    this.awake = !this.awake;
  }

  die(): void {
    if (this.awake) this.toggle();
  }

  addNeighbor(neighbor: Cell): void {
    this.buddies.unshift(neighbor);
  }

  plan(): void {
    for (const buddy of this.buddies) {
      if (buddy.isAlive()) this.tally++;
    }
    this.verdict = this.tally === 3 || (this.tally === 2 && this.awake);
  }

  act(): void {
    this.awake = this.verdict;
    this.tally = 0; // ready for next round
  }
}
