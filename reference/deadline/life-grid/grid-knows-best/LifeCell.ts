import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private occupied = false;
  private decision = false;
  private borders: Cell[] = [];

  isAlive(): boolean {
    return this.occupied;
  }

  toggle(): void {
    this.occupied = !this.occupied;
  }

  die(): void {
    this.occupied = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.borders.unshift(neighbor);
  }

  plan(): void {
    let crowd = 0;
    for (const b of this.borders) crowd += b.isAlive() ? 1 : 0;
    this.decision = crowd == 3 || (crowd == 2 && this.occupied);
  }

  act(): void {
    this.occupied = this.decision;
  }
}
