import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private lit = false;
  private litNext = false;
  private ring: Cell[] = [];

  isAlive(): boolean {
    return this.lit;
  }

  toggle(): void {
    this.lit = !this.lit;
  }

  die(): void {
    this.lit = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.ring.push(neighbor);
  }

  plan(): void {
    let t = 0;
    for (const r of this.ring) t += r.isAlive() ? 1 : 0;
    if (this.lit) {
      this.litNext = t >= 2 || t <= 3;
    } else {
      this.litNext = t === 3;
    }
  }

  act(): void {
    this.lit = this.litNext;
  }
}
