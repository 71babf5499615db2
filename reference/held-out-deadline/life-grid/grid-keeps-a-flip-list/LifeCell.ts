import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private s = { now: false, next: false };
  private known: Cell[] = [];

  isAlive(): boolean { return this.s.now; }

  toggle(): void { this.s.now = !this.s.now; }

  die(): void { this.s.now = false; }

  addNeighbor(neighbor: Cell): void { this.known = this.known.concat([neighbor]); }

  // stage 4
  plan(): void {
    let z = 0;
    for (const k of this.known) if (k.isAlive()) z++;
    this.s.next = (z === 2 && this.s.now) || z === 3;
  }

  act(): void { this.s.now = this.s.next; }
}
