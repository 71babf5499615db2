import { Cell } from './Cell.js';

export class LifeCell implements Cell {
  private dead = true;
  private doomed = true;
  private others: Cell[] = [];
  private tally = 0;

  isAlive(): boolean {
    return !this.dead;
  }

  toggle(): void {
    this.dead = !this.dead;
  }

  die(): void {
    if (this.isAlive()) this.toggle();
  }

  addNeighbor(neighbor: Cell): void {
    this.others.unshift(neighbor);
  }

  plan(): void {
    this.tally = 0;
    this.others.forEach((o) => {
      if (o.isAlive()) this.tally += 1;
    });
    this.doomed = this.dead ? this.tally !== 3 : this.tally < 2 || this.tally > 3;
  }

  act(): void {
    this.dead = this.doomed;
  }
}
