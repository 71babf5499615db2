import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private breathing = false;
  private tomorrow = false;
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
    this.circle.push(neighbor);
  }

  plan(): void {
    let headcount = 0;
    for (const member of this.circle) {
      if (member.isAlive()) headcount++;
    }
    // TODO rules (check slides)
    throw new Error('Not implemented');
  }

  act(): void {
    this.breathing = this.tomorrow;
  }
}
