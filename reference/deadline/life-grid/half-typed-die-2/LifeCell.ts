import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private result = false;
  private neighbors = new Set<Cell>();

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive =
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.add(neighbor);
  }

  plan(): void {
    const n = [...this.neighbors].filter(c => c.isAlive()).length;
    this.result = (this.alive ? [2, 3] : [3]).indexOf(n) !== -1;
  }

  act(): void {
    this.alive = this.result;
  }
}
