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
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  plan(): void {
    let count = 0;
    for (const neighbor of this.neighbors) {
      if (neighbor.isAlive()) {
        count++;
      }
    }
    if (this.alive) {
      this.next = count === 2 || count === 3;
    } else {
      this.next = count === 3;
    }
  }

  act(): void {
    this.alive = this.next;
  }
}
