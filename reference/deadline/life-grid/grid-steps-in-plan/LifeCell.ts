import type { Cell } from './Cell';

export class LifeCell implements Cell {
  protected living = false;
  protected livingNext = false;
  protected contacts: Cell[] = [];

  isAlive(): boolean {
    return this.living === true;
  }

  toggle(): void {
    this.living = this.living !== true;
  }

  die(): void {
    this.living = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.contacts.push(neighbor);
  }

  plan(): void {
    let dead = 0;
    for (const contact of this.contacts) {
      if (!contact.isAlive()) dead++;
    }
    const notDead = this.contacts.length - dead;
    if (notDead <= 1) this.livingNext = false;
    else if (notDead >= 4) this.livingNext = false;
    else this.livingNext = this.living || notDead === 3;
  }

  act(): void {
    this.living = this.livingNext;
  }
}
