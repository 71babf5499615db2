import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private value = 0; // 1 = alive
  private newValue = 0;
  private list: Cell[] = [];

  isAlive(): boolean {
    return this.value == 1;
  }

  toggle(): void {
    this.value = 1 - this.value;
  }

  die(): void {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell): void {
    this.list[this.list.length] = neighbor;
  }

  plan(): void {
    let sum = 0;
    for (let item of this.list) sum += Number(item.isAlive());
    if (sum == 3) this.newValue = 1;
    else if (sum == 2) this.newValue = this.value;
    else this.newValue = 0;
  }

  act(): void {
    this.value = this.newValue;
  }
}
