import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private planned = false;
  private nbrs: Cell[] = [];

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
    this.nbrs.push(neighbor);
  }

  plan(): void {
    let live = 0;
    for (const n of this.nbrs) {
      if (n.isAlive()) live++;
    }
    if (this.alive && (live ==
  }

  act(): void {
    this.alive = this.planned;
  }
}
