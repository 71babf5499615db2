import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private isLiving: boolean = false;
  private livesNext: boolean = false;
  private nearby: Cell[] = [];

  isAlive(): boolean {
    return this.isLiving;
  }

  toggle(): void {
    this.isLiving = this.isLiving ? false : true;
  }

  die(): void {
    this.isLiving = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.nearby = [...this.nearby, neighbor];
  }

  plan(): void {
    var counter = 0;
    for (var k = 0; k < this.nearby.length; k++) {
      if (this.nearby[k].isAlive()) counter += 1;
    }
    this.livesNext = false;

    if (this.isLiving) {
      // 1. fewer than two dies
      // 2. two or three lives on
      // 3. more than three dies
      if (counter == 2 || counter == 3) {
        this.livesNext = true;
      }
    } else {
      // 4. TODO
    }
  }

  act(): void {
    this.isLiving = this.livesNext;
  }
}
