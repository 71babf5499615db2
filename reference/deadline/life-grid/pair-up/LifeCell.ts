import type { Cell } from './Cell';

export class LifeCell implements Cell {

  private now: boolean;
  private soon: boolean;
  private ring: Cell[];

  constructor() {
    this.now = false;
    this.soon = false;
    this.ring = [];
  }

  isAlive(): boolean {
    return this.now;
  }

  toggle(): void {
    this.now = !this.now;
  }

  die(): void {
    this.now = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.ring.push(neighbor);
  }

  plan(): void {

    let score = 0;
    for (const c of this.ring) {
      if (c.isAlive()) { score++; }
    }

    if (this.now) {
      if (score < 2 || score > 3) {
        this.soon = false;
      }
    } else {
      this.soon = score === 3;
    }

  }

  act(): void {
    this.now = this.soon;
  }

}
