import type { Cell } from './Cell';

export class LifeCell implements Cell {
  // Your private fields go here.
  private state = false;
  private planned = false;
  private around: Cell[] = [];

  isAlive(): boolean {
    return this.state;
  }

  toggle(): void {
    this.state = this.state ? false : true;
  }

  die(): void {
    this.state = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.around[this.around.length] = neighbor;
  }

  plan(): void {
    let n = 0;
    this.around.forEach(c => { if (c.isAlive()) n++; });
    switch (n) {
      case 2:
        this.planned = this.state; // stays the same
      case 3:
        this.planned = true;
        break;
      default:
        this.planned = false;
    }
  }

  act(): void {
    this.state = this.planned;
  }
}
