import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private isLiving = false;
  private nextLiving = false;
  private nearby: Cell[] = [];

  isAlive(): boolean {
    return this.isLiving;
  }

  toggle(): void {
    this.isLiving = !this.isLiving;
  }

  die(): void {
    this.isLiving = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.nearby.push(neighbor);
  }

  plan(): void {
    let aliveCount = 0;
    for (const other of this.nearby) {
      if (other.isAlive()) aliveCount++;
    }
    if (this.isLiving && (aliveCount ===
  }

  act(): void {
    this.isLiving = this.nextLiving;
  }
}
