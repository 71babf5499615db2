import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private lit: boolean = false;
  private litNext: boolean = false;
  private ring: Set<Cell> = new Set();

  isAlive(): boolean {
    return this.lit;
  }

  toggle(): void {
    this.lit = !this.lit;
  }

  die(): void {
    this.lit == false;
  }

  addNeighbor(neighbor: Cell): void {
    this.ring.add(neighbor);
  }

  plan(): void {
    let sum = 0;
    for (const item of this.ring) {
      sum += item.isAlive() ? 1 : 0;
    }
    if (sum < 2 || sum > 3) this.litNext = false;
    else if (sum == 3) this.litNext = true;
    else this.litNext = this.lit;
  }

  act(): void {
    this.lit = this.litNext;
  }
}
