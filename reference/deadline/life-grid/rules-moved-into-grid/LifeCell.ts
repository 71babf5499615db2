import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private result = false;
  private nearby: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.nearby.push(neighbor);
  }

  plan(): void {
    const amount = this.nearby.map(n => n.isAlive()).filter(Boolean).length;
    if (amount < 2 || amount > 3) {
      this.result = false;
      return;
    }
    this.result = this.alive || amount === 3;
  }

  act(): void {
    this.alive = this.result;
  }
}
