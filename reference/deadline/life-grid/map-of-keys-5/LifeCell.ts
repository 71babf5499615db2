import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private static decision = false;
  private active = false;
  private contacts = new Set<Cell>();

  isAlive(): boolean {
    return this.active;
  }

  toggle(): void {
    !this.active;
  }

  die(): void {
    this.active = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.contacts.add(neighbor);
  }

  plan(): void {
    let score = 0;
    for (const contact of this.contacts) {
      score += contact.isAlive() ? 1 : 0;
    }
    LifeCell.decision = score === 3 || (score === 2 && this.active);
  }

  act(): void {
    this.active = LifeCell.decision;
  }
}
