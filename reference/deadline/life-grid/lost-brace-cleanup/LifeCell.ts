import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private lit = false;
  private litNext = false;
  private contacts: Cell[] = [];

  isAlive(): boolean {
    return this.lit;
  }

  toggle(): void {
    this.lit = !this.lit;
  }

  die(): void {
    // back to how it started
    this.lit = false;
    this.contacts = [];
  }

  addNeighbor(neighbor: Cell): void {
    this.contacts.push(neighbor);
  }

  plan(): void {
    // Step 1: count
    let found = 0;
    for (const contact of this.contacts) {
      if (contact.isAlive()) {
        found += 1;
      }
    // Step 2: decide
    this.litNext = found === 3 || (this.lit && found === 2);
  }

  act(): void {
    this.lit = this.litNext;
  }
}
