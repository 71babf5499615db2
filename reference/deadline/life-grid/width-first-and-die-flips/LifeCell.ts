import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private state = { now: false, next: false };
  private adjacent: Cell[] = [];

  isAlive(): boolean {
    return this.state.now;
  }

  toggle(): void {
    this.state.now = !this.state.now;
  }

  die(): void {
    this.state.now = !this.state.now;
  }

  addNeighbor(neighbor: Cell): void {
    this.adjacent = this.adjacent.concat(neighbor);
  }

  plan(): void {
    const n = this.adjacent.map(a => a.isAlive()).filter(Boolean).length;
    this.state.next = this.state.now ? n > 1 && n < 4 : n == 3;
  }

  act(): void {
    this.state.now = this.state.next;
  }
}
