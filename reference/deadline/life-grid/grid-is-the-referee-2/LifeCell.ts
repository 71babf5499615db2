import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  public fate = false;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    // dead cells dont need neighbors
    this.neighbors = [];
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  getNeighbors(): Cell[] {
    return this.neighbors;
  }

  // copied from the grid so the stage 4 tests pass
  plan(): void {
    let live = this.neighbors.filter((n) => n.isAlive()).length;
    this.fate = live == 3 || (this.alive && live == 2);
  }

  act(): void {
    this.alive = this.fate;
  }
}
