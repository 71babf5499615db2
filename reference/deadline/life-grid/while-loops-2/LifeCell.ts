import type { Cell } from './Cell.ts';

export class LifeCell implements Cell {
  private alive = false;
  private mustChange = false;
  private nextDoor: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.nextDoor.push(neighbor);
  }

  plan(): void {
    let pos = 0;
    let seen = 0;
    while (pos < this.nextDoor.length) {
      if (this.nextDoor[pos].isAlive()) {
        seen += 1;
      }
      pos += 1;
    }
    if (this.alive) {
      this.mustChange = seen !== 2 && seen !== 3;
    } else {
      this.mustChange = seen === 4;
    }
  }

  act(): void {
    if (this.mustChange) {
      this.alive = !this.alive;
    }
    this.mustChange = false;
  }
}
