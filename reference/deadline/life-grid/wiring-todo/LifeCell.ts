import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private hasLife = false;
  private getsLife = false;
  private contacts: Cell[] = [];

  isAlive(): boolean {
    return this.hasLife;
  }

  // used when you click on a square
  toggle(): void {
    this.hasLife = true;
  }

  die(): void {
    this.hasLife = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.contacts.push(neighbor);
  }

  plan(): void {
    this.getsLife = this.hasLife ? this.canSurvive() : this.canBeBorn();
  }

  act(): void {
    this.hasLife = this.getsLife;
  }

  private canSurvive(): boolean {
    return this.howMany() > 1 && this.howMany() < 4;
  }

  private canBeBorn(): boolean {
    return this.howMany() === 3;
  }

  private howMany(): number {
    return this.contacts.filter(c => c.isAlive() === true).length;
  }
}
