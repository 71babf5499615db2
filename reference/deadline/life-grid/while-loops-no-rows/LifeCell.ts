import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private lit = false;
  private litAfter = false;
  private ring: Cell[] = [];

  isAlive(): boolean {
    return this.lit;
  }

  toggle(): void {
    this.lit = this.lit === false;
  }

  die(): void {
    this.lit = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.ring.push(neighbor);
  }

  plan(): void {
    let found = 0;
    let idx = 0;
    while (idx < this.ring.length) {
      if (this.ring[idx].isAlive()) found += 1;
      idx += 1;
    }
    this.litAfter = false;
    if (found === 3) this.litAfter = true;
    if (found === 2 && this.lit) this.litAfter = true;
  }

  act(): void {
    this.lit = this.litAfter;
  }
}
