import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private occupied = false;
  private decision = false;
  private surrounding: Cell[] = [];

  isAlive(): boolean {
    return this.occupied;
  }

  toggle(): void {
    this.occupied = !this.occupied;
  }

  addNeighbor(neighbor: Cell): void {
    this.surrounding = this.surrounding.concat([neighbor]);
  }

  private get population(): number {
    return this.surrounding.filter((s) => s.isAlive()).length;
  }

  plan(): void {
    const min = this.occupied ? 2 : 3;
    this.decision = this.population >= min && this.population <= 3;
  }

  act(): void {
    this.occupied = this.decision;
  }

  die(): void {
    if (this.occupied ==
  }
}
