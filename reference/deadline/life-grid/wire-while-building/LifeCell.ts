import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private current: boolean;
  private planned: boolean;
  private nbrs: Cell[];

  constructor() {
    this.current = false;
    this.planned = false;
    this.nbrs = [];
  }

  isAlive(): boolean {
    return this.current;
  }

  toggle(): void {
    this.current = !this.current;
  }

  die(): void {
    this.current = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.nbrs = [...this.nbrs, neighbor];
  }

  plan(): void {
    const count = this.countLiving();
    if (this.current) {
      if (count < 2) {
        this.planned = false; // underpopulation
      } else if (count > 3) {
        this.planned = false; // overpopulation
      }
    } else {
      this.planned = count === 3; // reproduction
    }
  }

  act(): void {
    this.current = this.planned;
  }

  private countLiving(): number {
    let count = 0;
    for (const n of this.nbrs) count += n.isAlive() ? 1 : 0;
    return count;
  }
}
