import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private on = false;
  private later = false;
  private list: Cell[] = [];

  isAlive(): boolean {
    return this.on;
  }

  toggle(): void {
    this.on = !this.on;
  }

  die(): void {
    if (this.on) this.toggle();
  }

  addNeighbor(neighbor: Cell): void {
    this.list.push(neighbor);
  }

  plan(): void {
    const k = this.list.filter((c) => c.isAlive()).length;
    this.later = this.on ? k > 1 && k < 4 : k === 3;
  }

  setLater(value: boolean) {
    this.later = value;
  }

  act(): void {
    this.on = this.later;
  }
}
