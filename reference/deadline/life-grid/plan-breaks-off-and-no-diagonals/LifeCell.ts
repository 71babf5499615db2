import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private active: boolean = false;
  private activeNext: boolean = false;
  private linked: Cell[] = [];

  isAlive(): boolean {
    return this.active;
  }

  toggle(): void {
    this.active = !this.active;
  }

  die(): void {
    this.active = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.linked.push(neighbor);
  }

  plan(): void {
    let result = 0;
    for (const item of this.linked) {
      if (item.isAlive()) result++;
    }
    if (this.active && (result <
  }

  act(): void {
    this.active = this.activeNext;
  }
}
