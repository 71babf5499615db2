import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private filled = false;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.filled;
  }

  toggle(): void {
    this.filled = !this.filled;
  }

  die(): void {
    this.filled = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  plan(): void {
    // dont need this, see LifeGrid
  }

  act(): void {
    // same
  }
}
