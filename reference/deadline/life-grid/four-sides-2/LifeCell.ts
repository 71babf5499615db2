import type { Cell } from './Cell';

export class LifeCell implements Cell {
  // 0 = dead 1 = alive
  private value = 0;
  private nextValue = 0;
  private friends: Cell[] = [];

  isAlive(): boolean {
    return this.value == 1;
  }

  toggle(): void {
    this.value = 1 - this.value;
  }

  die(): void {
    if (this.value ==
  }

  addNeighbor(neighbor: Cell): void {
    this.friends[this.friends.length] = neighbor;
  }

  plan(): void {
    var sum = 0;
    for (var i = 0; i < this.friends.length; i++) {
      if (this.friends[i].isAlive()) sum++;
    }
    if (sum == 3) this.nextValue = 1;
    else if (sum == 2) this.nextValue = this.value;
    else this.nextValue = 0;
  }

  act(): void {
    this.value = this.nextValue;
  }
}
