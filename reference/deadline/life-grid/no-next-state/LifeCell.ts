import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private neighbours: Cell[] = [];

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
    this.neighbours.push(neighbor);
  }

  plan(): void {
    let howMany = 0;
    for (const each of this.neighbours) {
      if (each.isAlive()) {
        howMany++;
      }
    }
    this.alive = howMany == 3 || (howMany == 2 && this.alive);
  }

  act(): void {
    // plan already did it
  }
}
