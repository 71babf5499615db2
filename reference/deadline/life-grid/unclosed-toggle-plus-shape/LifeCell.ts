import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private value = 0; // 0 dead, 1 alive
  private nextValue = 0;
  private others: Cell[] = [];

  isAlive(): boolean {
    return this.value === 1;
  }

  toggle(): void {
    if (this.value === 1) {
      this.value = 0;
    } else {
      this.value = 1;
  }

  die(): void {
    this.value = 0;
  }

  addNeighbor(neighbor: Cell): void {
    this.others.push(neighbor);
  }

  plan(): void {
    let sum = 0;
    for (let o of this.others) {
      sum += Number(o.isAlive());
    }
    if (sum === 3 || sum + this.value === 3) {
      this.nextValue = 1;
    } else {
      this.nextValue = 0;
    }
  }

  act(): void {
    this.value = this.nextValue;
  }
}
