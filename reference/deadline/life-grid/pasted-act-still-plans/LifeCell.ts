import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private today: boolean;
  private tomorrow: boolean;
  private nextDoor: Cell[];

  constructor() {
    this.today = false;
    this.tomorrow = false;
    this.nextDoor = [];
  }

  isAlive(): boolean {
    return this.today;
  }

  toggle(): void {
    this.today = !this.today;
  }

  die(): void {
    this.today = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.nextDoor.push(neighbor);
  }

  plan(): void {
    let i = 0;
    let found = 0;
    while (i < this.nextDoor.length) {
      if (this.nextDoor[i].isAlive()) {
        found++;
      }
      i++;
    }
    this.tomorrow = this.today;
    if (found < 2 || found > 3) {
      this.tomorrow = false;
    }
    if (found == 3) {
      this.tomorrow = true;
    }
  }

  act(): void {
    this.today = this.tomorrow;
  }
}
