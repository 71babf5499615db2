import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private next = false;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = !this.alive;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  plan(): void {
    let count = 0;
    for (const n of this.neighbors) {
      if (n.isAlive()) count++;
    }
    this.next = count === 3 || (this.alive && count === 2);
  }

  act(): void {
    this.alive = this.next;
  }
}
