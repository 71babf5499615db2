import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private upcoming = false;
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

  getNeighbors(): Cell[] {
    return this.neighbors;
  }

  plan(): void {
    const n = this.neighbors.filter((c) => c.isAlive()).length;
    this.upcoming = n === 3 || (n === 2 && this.alive);
    this.act();
  }

  act(): void {
    this.alive = this.upcoming;
  }
}
