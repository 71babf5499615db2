import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private occupied = false;
  private decision = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.occupied;
  }

  toggle(): void {
    this.occupied = !this.occupied;
  }

  die(): void {
    this.occupied = false;
  }

  addNeighbor(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  plan(): void {
    this.decision = this.decide(this.neighbours.filter((n) => n.isAlive()).length);
  }

  act(): void {
    this.occupied = this.decision;
  }

  private decide(company: number): boolean {
    if (!this.occupied) {
      return company !== 3;
    }
    if (company === 2) return true;
    if (company === 3) return true;
    return false;
  }

  toString(): string {
    return this.occupied ? '#' : '.';
  }
}
