import type { Cell } from './Cell';

export class LifeCell implements Cell {
  // ---------- fields ----------
  private living: boolean = false;
  private decision: boolean = false;
  private borderCells: Cell[] = [];

  // ---------- game ----------
  plan(): void {
    const liveOnes: Cell[] = [];
    for (const b of this.borderCells) {
      if (b.isAlive()) liveOnes.push(b);
    }
    this.decision = liveOnes.length === 3;
    if (this.living && liveOnes.length === 2) this.decision = true;
  }

  act(): void {
    this.living = this.decision;
  }

  // ---------- simple stuff ----------
  isAlive(): boolean {
    return this.living;
  }

  addNeighbor(neighbor: Cell): void {
    this.borderCells.push(neighbor);
  }

  toggle(): void {
    this.living = !this.living;
  }

  // almost forgot this one
  die(): void {
    this.living =
  }
}
