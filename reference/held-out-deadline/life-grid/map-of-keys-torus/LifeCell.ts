import type { Cell } from './Cell';

type Status = 'alive' | 'dead';

export class LifeCell implements Cell {
  private status: Status = 'dead';
  private fate: Status = 'dead';
  private around: Cell[] = [];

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
    this.around.push(neighbor);
  }

  plan(): void {
    const living = this.around.filter((c) => c.isAlive());
    if (living.length === 3) this.fate = 'alive';
    else if (living.length === 2) this.fate = this.status;
    else this.fate = 'dead';
  }

  act(): void {
    this.status = this.fate;
  }
}
