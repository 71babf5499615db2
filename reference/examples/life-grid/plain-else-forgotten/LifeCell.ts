import { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private planned = false;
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
    if (this.alive && (count === 2 || count === 3)) {
      this.planned = true;
    } else if (!this.alive && count === 3) {
      this.planned = true;
    }
  }

  act(): void {
    this.alive = this.planned;
  }
}
