import type { Cell } from './Cell';

// ran out of time for the grid, sorry
export class LifeCell implements Cell {
  private breathing = false;
  private afterStep = false;
  private group: Cell[] = [];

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
    this.group.push(neighbor);
  }

  plan(): void {
    switch (this.group.filter((g) => g.isAlive()).length) {
      case 2:
        this.afterStep = this.breathing;
      case 3:
        this.afterStep = true;
        break;
      default:
        this.afterStep = false;
    }
  }

  act(): void {
    this.breathing = this.afterStep;
  }
}
