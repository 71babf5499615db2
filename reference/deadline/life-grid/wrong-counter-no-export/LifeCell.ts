import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private up = false;
  private shouldFlip = false;
  private ring: Cell[] = [];

  isAlive(): boolean {
    return this.up;
  }

  toggle(): void {
    this.up = !this.up;
  }

  die(): void {
    this.up = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.ring.push(neighbor);
  }

  /* only remember IF it changes, then act can reuse toggle */
  plan(): void {
    const ups = this.ring.map(r => r.isAlive()).filter(b => b).length;
    if (this.up)
      this.shouldFlip = ups != 2 && ups != 3;
    else
      this.shouldFlip = ups == 3;
  }

  act(): void {
    if (this.shouldFlip)
      this.toggle();
    this.shouldFlip = false;
  }
}
