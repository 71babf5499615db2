import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private awake: boolean = false; // awake = alive
  private awakeLater: boolean = false;
  private buddies: Cell[] = [];

  isAlive(): boolean {
    return this.awake;
  }

  toggle(): void {
    this.awake = !this.awake;
  }

  die(): void {
    this.awake = false; // rip
  }

  addNeighbor(neighbor: Cell): void {
    this.buddies.push(neighbor);
  }

  plan(): void {
    let tally = 0;
    for (let buddy of this.buddies) {
      if (buddy.isAlive()) {
        tally++;
      }
    }
    // stays alive
    if (this.awake && (tally == 2 || tally == 3) {
      this.awakeLater = true;
    } else if (!this.awake && tally == 3) {
      // gets born
      this.awakeLater = true;
    } else {
      this.awakeLater = false;
    }
  }

  act(): void {
    this.awake = this.awakeLater;
  }
}
