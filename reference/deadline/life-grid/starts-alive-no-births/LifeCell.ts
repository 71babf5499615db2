import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private awake = false;
  private tomorrow = false;
  private nextDoor: Cell[] = [];

  isAlive(): boolean {
    return this.awake;
  }

  toggle(): void {
    this.awake = !this.awake;
  }

  die(): void {
    this.awake = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.nextDoor.unshift(neighbor);
  }

  plan(): void {
    let up = 0;
    for (const d of this.nextDoor) up += d.isAlive() ? 1 : 0;

    if (up < 2) {
      this.tomorrow = false; // lonely
    } else if (up > 3) {
      this.tomorrow = false; // crowded
    } else {
      this.tomorrow = this.awake; // just right
    }
  }

  act(): void {
    this.awake = this.tomorrow;
  }
}
