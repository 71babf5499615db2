import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private lit = false;
  private litNext = false;
  private near: Cell[] = [];

  isAlive(): boolean {
    return this.lit;
  }

  toggle(): void {
    this.lit = !this.lit;
  }

  die(): void {
    this.lit = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.near.push(neighbor);
  }

  plan(): void {
    let x = 0;
    for (let c of this.near) if (c.isAlive()) x++;
    this.litNext = x == 3 || (x == 2 && this.lit);
  }

  act(): void {
    this.lit = this.litNext;
  }
}
