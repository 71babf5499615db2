import type { Cell } from './Cell.js';

export class LifeCell implements Cell {
  private present = false;
  private future = false;
  private adjacent: Cell[] = [];

  isAlive(): boolean {
    return this.present;
  }

  toggle(): void {
    this.present = !this.present;
    this.future = this.present;
  }

  die(): void {
    this.present = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.adjacent = [...this.adjacent, neighbor];
  }

  plan(): void {
    const population = this.adjacent.reduce((sum, c) => sum + (c.isAlive() ? 1 : 0), 0);

    if (this.present && population < 2) {
      this.future = false; // underpopulation
    } else if (this.present && population > 3) {
      this.future = false; // overpopulation
    } else if (!this.present && population === 3) {
      this.future = true; // reproduction
    }
  }

  act(): void {
    this.present = this.future;
  }
}
