import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive: boolean = false;
  private nextAlive: boolean = false;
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
    const n = this.neighbors.filter(x => x.isAlive()).length;
    this.nextAlive = n === 3 || (this.alive && n === 2);
  }

  act(): void {
    this.alive = this.nextAlive;
  }
}
