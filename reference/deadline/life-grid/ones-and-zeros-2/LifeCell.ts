import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private value: number = 0;
  private newValue: number = 0;
  private near: Cell[] = [];

  isAlive(): boolean {
    return this.value == 1;
  }

  toggle(): void {
    this.value = 1 - this.value;
  }

  die(): void {
    this.value = 1;
  }

  addNeighbor(neighbor: Cell): void {
    this.near = this.near.concat([neighbor]);
  }

  plan(): void {
    let s = 0;
    for (let idx in this.near) {
      s += this.near[idx].isAlive() ? 1 : 0;
    }
    if (s < 2 || s > 3) this.newValue = 0;
    else if (s == 3) this.newValue = 1;
    else this.newValue = this.value;
  }

  act(): void {
    this.value = this.newValue;
  }
}
