import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private now = false;
  private later = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.now;
  }

  toggle(): void {
    this.now = !this.now;
  }

  die(): void {
    this.now = false;
  }

  addNeighbor(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  plan(): void {
    let sum = 0;
    this.neighbours.forEach(n => {
      sum += n.isAlive() ? 1 : 0;
    });
    if (sum < 2) this.later = false;
    else if (sum > 3) this.later = false;
    else if (sum == 3) this.later = true;
    else this.later = this.now;
  }

  act(): void {
    this.now = this.later;
  }
}
