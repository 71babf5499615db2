import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private active = false;
  private queued = false;
  private ring: Cell[] = [];

  isAlive(): boolean {
    return this.active;
  }

  toggle(): void {
    this.active = !this.active;
  }

  die(): void {
    this.active = false;
    this.queued = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.ring.push(neighbor);
  }

  plan(): void {
    // PERF: most of the board is empty space
    if (!this.ring.some((c) => c.isAlive())) return;

    const score = this.ring.filter((c) => c.isAlive()).length;
    this.queued = score === 3 || (score === 2 && this.active);
  }

  act(): void {
    this.active = this.queued;
  }
}
