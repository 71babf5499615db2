import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private shouldChange = false;
  private adj: Cell[] = [];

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
    this.adj.push(neighbor);
  }

  plan(): void {
    const n = this.adj.filter(a => a.isAlive()).length;
    const dies = this.alive && (n < 2 || n > 3);
    const born = !this.alive && n == 3;
    if (dies || born) {
      this.shouldChange = !this.shouldChange;
    } else {
      this.shouldChange = false;
    }
  }

  act(): void {
    if (this.shouldChange) {
      this.toggle();
    }
    this.shouldChange = false;
  }
}
