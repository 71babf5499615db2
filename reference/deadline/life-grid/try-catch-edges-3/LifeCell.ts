import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private isLiving = false;
  private shouldLive = false;
  private surrounding: Cell[] = [];

  isAlive(): boolean {
    return this.isLiving;
  }

  toggle(): void {
    this.isLiving = !this.isLiving;
  }

  die(): void {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell): void {
    this.surrounding.push(neighbor);
  }

  plan(): void {
    const liveOnes = [];
    for (const s of this.surrounding) {
      if (s.isAlive()) liveOnes.push(s);
    }
    this.shouldLive = liveOnes.length === 3;
    if (this.isLiving && liveOnes.length === 2) this.shouldLive = true;
  }

  act(): void {
    this.isLiving = this.shouldLive;
  }
}
