import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private active = false;
  private pending = false;
  private surrounding: LifeCell[] = [];

  isAlive(): boolean {
    return this.active;
  }

  toggle(): void {
    this.active = !this.active;
  }

  die(): void {
    this.active = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.surrounding.push(neighbor as LifeCell);
  }

  plan(): void {
    let activeCount: number = 0;
    for (const other of this.surrounding) {
      if (other.active) {
        activeCount++;
      }
    }
    this.pending = LifeCell.decide(this.active, activeCount);
  }

  private static decide(active: boolean, count: number): boolean {
    if (count === 3) {
      return true;
    }
    return active && count === 2;
  }

  act(): void {
    this.active = this.pending;
  }
}
