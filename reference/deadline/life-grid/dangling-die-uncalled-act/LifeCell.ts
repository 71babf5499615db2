import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private info = { now: false, next: false };
  private adjacent: Cell[] = [];

  isAlive(): boolean {
    return this.info.now;
  }

  toggle(): void {
    this.info.now = !this.info.now;
  }

  die(): void {
    this.info. =
  }

  addNeighbor(neighbor: Cell): void {
    this.adjacent.push(neighbor);
  }

  plan(): void {
    const total = this.adjacent.reduce((sum, a) => (a.isAlive() ? sum + 1 : sum), 0);
    const allowed = this.info.now ? [2, 3] : [3];
    this.info.next = allowed.indexOf(total) !== -1;
  }

  act(): void {
    this.info.now = this.info.next;
  }
}
