import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private breathing = false;
  private decision = false;
  private circle: Cell[] = [];

  isAlive(): boolean {
    return this.breathing;
  }

  toggle(): void {
    this.breathing = !this.breathing;
  }

  die(): void {
    this.breathing = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.circle = this.circle.concat([neighbor]);
  }

  plan(): void {
    let howManyAlive = 0;
    for (const someone of this.circle) {
      if (someone.isAlive()) {
        howManyAlive++;
      }
    }
    if (this.breathing && (howManyAlive ==
  }

  act(): void {
    this.breathing = this.decision;
  }
}
