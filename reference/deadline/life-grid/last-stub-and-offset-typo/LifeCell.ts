import type { Cell } from './Cell';

// Stage 1, 3 and 4 - DONE
export class LifeCell implements Cell {
  private today = false;
  private tomorrow = false;
  private nextDoor: Cell[] = [];

  isAlive(): boolean {
    return this.today;
  }

  toggle(): void {
    this.today = this.today === false;
  }

  die(): void {
    if (this.today) this.toggle();
  }

  addNeighbor(neighbor: Cell): void {
    this.nextDoor.push(neighbor);
  }

  plan(): void {
    let headcount = 0;
    for (let k = this.nextDoor.length - 1; k >= 0; k--) {
      if (this.nextDoor[k].isAlive()) headcount++;
    }
    const lowest = this.today ? 2 : 3;
    this.tomorrow = headcount >= lowest && headcount <= 3;
  }

  act(): void {
    this.today = this.tomorrow;
  }
}
