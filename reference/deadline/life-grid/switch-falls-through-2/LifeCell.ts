import type { Cell } from './Cell';

type Health = 'alive' | 'dead';

export class LifeCell implements Cell {
  private health: Health = 'dead';
  private forecast: Health = 'dead';
  private contacts: Cell[] = [];

  isAlive(): boolean {
    return this.health === 'alive';
  }

  toggle(): void {
    this.health = this.isAlive() ? 'dead' : 'alive';
  }

  die(): void {
    // back to how a new cell starts
    this.health = 'dead';
    this.forecast = 'dead';
    this.contacts = [];
  }

  addNeighbor(neighbor: Cell): void {
    this.contacts.push(neighbor);
  }

  plan(): void {
    switch (this.contacts.filter((contact) => contact.isAlive()).length) {
      case 2:
        this.forecast = this.health;
      case 3:
        this.forecast = 'alive';
        break;
      default:
        this.forecast = 'dead';
    }
  }

  act(): void {
    this.health = this.forecast;
  }
}
