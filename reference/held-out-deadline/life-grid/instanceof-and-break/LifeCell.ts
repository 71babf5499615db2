import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive: boolean = false;
  private decision: boolean | null = null;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.alive === true;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    if (this.alive) this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    // make sure it is valid
    if (neighbor instanceof LifeCell) {
      this.neighbors.push(neighbor);
    }
  }

  plan(): void {
    let found = 0;
    for (const neighbor of this.neighbors) {
      if (neighbor.isAlive() === true) found++;
    }
    this.decision = found === 3 || (found === 2 && this.alive);
  }

  act(): void {
    if (this.decision === null) return;
    this.alive = this.decision;
    this.decision = null;
  }
}
