import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private living = false;
  private livingNext = false;
  private adjacent: Cell[] = [];

  isAlive(): boolean {
    return this.living;
  }

  toggle(): void {
    this.living = !this.living;
  }

  die(): void {
    this.toggle(); // reuse
  }

  addNeighbor(neighbor: Cell): void {
    this.adjacent.push(neighbor);
  }

  plan(): void {
    const n = this.adjacent.filter((c) => c.isAlive()).length;
    this.livingNext = n === 3 || (this.living && n === 2);
  }

  act(): void {
    this.living = this.livingNext;
  }
}
