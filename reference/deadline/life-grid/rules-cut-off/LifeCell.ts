import type { Cell } from './Cell';

export class LifeCell implements Cell {
  alive = false;
  nextGen = false;
  neighbors: Cell[] = [];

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
    let num = 0;
    for (const nb of this.neighbors) {
      if (nb.isAlive()) {
        num++;
      }
    }
    if (this.alive && (num == 2 ||
  }

  act(): void {
    this.alive = this.nextGen;
  }
}
