import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private planned = false;
  private others: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.toggle();
  }

  addNeighbor(neighbor: Cell): void {
    this.others.push(neighbor);
  }

  plan(): void {
    const n = this.others.filter((o) => o.isAlive()).length;
    this.planned = n === 2 || n === 3 && this.alive || n === 3;
  }

  act(): void {
    this.alive = this.planned;
  }
}
