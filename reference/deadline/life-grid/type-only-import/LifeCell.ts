import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private info = { now: false, then: false };
  private buddies: Cell[] = [];

  isAlive(): boolean {
    return this.info.now;
  }

  toggle(): void {
    this.info.then = !this.info.then;
  }

  die(): void {
    this.info.now = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.buddies.push(neighbor);
  }

  plan(): void {
    let living: Cell[] = [];
    for (let b of this.buddies) {
      if (b.isAlive()) living.push(b);
    }

    // 2 = stay, 3 = born
    if (this.info.now) {
      this.info.then = living.length == 2;
    } else {
      this.info.then = living.length == 3;
    }
  }

  act(): void {
    this.info.now = this.info.then;
  }
}
