import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private dead = true;
  private deadNext = true;
  private list: Cell[] = [];

  isAlive(): boolean {
    return !this.dead;
  }

  toggle(): void {
    this.dead = !this.dead;
  }

  die(): void {
    this.dead = true;
  }

  addNeighbor(neighbor: Cell): void {
    this.list = this.list.concat([neighbor]);
  }

  plan(): void {
    // count the alive ones in list
    // 2 or 3 -> stay
    // 3 -> born
    throw new Error('Not implemented');
  }

  act(): void {
    this.dead = this.deadNext;
  }
}
