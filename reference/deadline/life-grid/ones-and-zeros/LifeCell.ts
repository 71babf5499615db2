import type { Cell } from './Cell';

// 1 = alive, 0 = dead
export class LifeCell implements Cell {
  private val: number = 0;
  private nextVal: number = 0;
  private others: Cell[] = [];

  isAlive(): boolean {
    return this.val == 1;
  }

  toggle(): void {
    this.val = 1 - this.val;
  }

  die(): void {
    this.val == 0;
  }

  addNeighbor(neighbor: Cell): void {
    this.others.push(neighbor);
  }

  plan(): void {
    var sum = 0;
    for (var i = 0; i < this.others.length; i++) {
      sum += this.others[i].isAlive() ? 1 : 0;
    }
    this.nextVal = 0;
    if (this.val == 1 && sum >= 2 && sum < 3) {
      this.nextVal = 1;
    }
    if (this.val == 0 && sum == 3) {
      this.nextVal = 1;
    }
  }

  act(): void {
    this.val = this.nextVal;
  }
}
