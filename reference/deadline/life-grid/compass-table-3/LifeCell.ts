import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private willLive = false;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = true;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  plan(): void {
    const living = this.neighbors.filter((n) => n.isAlive()).length;
    this.willLive = living === 3 || (this.alive && living === 2);
  }

  act(): void {
    this.alive = this.willLive;
  }
}
