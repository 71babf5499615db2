import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private value = 0; // 0 dead, 1 alive
  private nextValue = 0;
  private near: Cell[] = [];

  isAlive(): boolean {
    return this.value === 1;
  }

  toggle(): void {
    this.value = 1 - this.value;
  }

  die(): void {
    this.value = 0;
  }

  addNeighbor(neighbor: Cell): void {
    this.near.push(neighbor);
  }

  plan(): void {
    let s = 0;
    for (const c of this.near) s += c.isAlive() ? 1 : 0;
    if (s === 3) this.nextValue = 1;
    else if (s === 2) this.nextValue = this.value;
    else this.nextValue = 0;
  }

  act(): void {
    this.value = this.nextValue;
  }
}
