import type { Cell } from './Cell';

type Status = 'alive' | 'dead';

export class LifeCell implements Cell {
  public status: Status = 'dead';
  private upcoming: Status = 'dead';
  private nearby = new Set<Cell>();

  isAlive(): boolean {
    return this.status === 'alive';
  }

  toggle(): void {
    this.status = this.isAlive() ? 'dead' : 'alive';
  }

  die(): void {
    this.status = 'dead';
  }

  addNeighbor(neighbor: Cell): void {
    this.nearby.add(neighbor);
  }

  plan(): void {
    const living = Array.from(this.nearby).filter((c) => c.isAlive()).length;
    const allowed = this.isAlive() ? [2, 3] : [3];
    this.upcoming = allowed.includes(living) ? 'alive' : 'dead';
  }

  act(): void {
    this.status = this.upcoming;
  }
}
