import type { Cell } from './Cell';

/** A cell that follows Conway's rules. It knows its neighbours only as `Cell`s. */
export class LifeCell implements Cell {
  private living = false;
  private planned = false;
  private readonly neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.living;
  }

  toggle(): void {
    this.living = !this.living;
  }

  die(): void {
    this.living = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  plan(): void {
    const liveNeighbors = this.neighbors.filter((neighbor) => neighbor.isAlive()).length;
    this.planned = liveNeighbors === 3 || (this.living && liveNeighbors === 2);
  }

  act(): void {
    this.living = this.planned;
  }
}
