import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private current = false;
  private queued: boolean | null = null;
  private contacts: Cell[] = [];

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
    this.contacts.push(neighbor);
  }

  plan(): void {
    let seen = 0;
    for (const contact of this.contacts) {
      if (!contact.isAlive()) continue;
      seen++;
    }
    this.queued = this.current ? seen == 2 || seen == 3 : seen == 3;
  }

  act(): void {
    // only if something was planned
    if (this.queued) {
      this.current = this.queued;
    }
    this.queued = null;
  }
}
