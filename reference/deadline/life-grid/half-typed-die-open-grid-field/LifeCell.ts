import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private breathing = false;
  private fate = false;
  private street: Cell[] = [];

  isAlive(): boolean {
    return this.breathing;
  }

  toggle(): void {
    this.breathing = !this.breathing;
  }

  addNeighbor(neighbor: Cell): void {
    this.street.push(neighbor);
  }

  plan(): void {
    let home = 0;
    for (const house of this.street) if (house.isAlive()) home++;
    const lonely = home < 2;
    const crowded = home > 3;
    if (lonely || crowded) this.fate = false;
    else this.fate = this.breathing || home === 3;
  }

  act(): void {
    this.breathing = this.fate;
  }

  die(): void {
    if (this.
  }
}
