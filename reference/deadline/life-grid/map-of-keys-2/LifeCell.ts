import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private now = false;
  private soon = false;
  private ring: Cell[] = [];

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
    const alive = this.ring.map((c) => c.isAlive()).filter(Boolean).length;
    if (this.now) {
      this.soon = alive === 2 || alive === 3;
    } else if (alive === 3) {
      this.soon = true;
    }
  }

  act(): void {
    this.now = this.soon;
  }
}
