import type { Cell } from './Cell';

// index = number of live neighbours
const STAYS = [false, false, true, true, false, false, false, false, false];
const APPEARS = [false, false, false, true, false, false, false, false, false];

export class LifeCell implements Cell {
  private on: boolean = false;
  private onAfter: boolean = false;
  private contacts: Cell[] = [];

  isAlive(): boolean {
    return this.on;
  }

  toggle(): void {
    this.on = this.on === false;
  }

  die(): void {
    this.on = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.contacts.push(neighbor);
  }

  plan(): void {
    const table = this.on ? STAYS : APPEARS;
    let index = 0;
    for (const contact of this.contacts) {
      if (contact.isAlive()) ++index;
    }
    this.onAfter = table[index];
  }

  act(): void {
    this.on = this.onAfter;
  }
}
