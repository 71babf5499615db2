import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private bornNext = false;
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
    if (!this.neighbors.includes(neighbor)) {
      this.neighbors.push(neighbor);
    }
  }

  plan(): void {
    const live = this.neighbors.filter((x) => x.isAlive());
    if (live.length < 2 || live.length > 3) {
      // under or over population
      this.die();
      this.bornNext = false;
    } else if (live.length === 3) {
      this.bornNext = true;
    } else {
      this.bornNext = this.alive;
    }
  }

  act(): void {
    this.alive = this.bornNext;
  }
}
