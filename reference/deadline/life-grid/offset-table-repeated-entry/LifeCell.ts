import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private alive = false;
  private nextAlive = false;
  private readonly neighbors: Cell[] = [];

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
    const live = this.neighbors.filter((n) => n.isAlive()).length;
    this.nextAlive = live === 3 || (this.alive && live === 2);
  }

  act(): void {
    this.alive = this.nextAlive;
  }
}
