import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private breathing = false;
  private tomorrow = false;
  private street: Cell[] = [];

  isAlive(): boolean {
    return this.breathing;
  }

  toggle(): void {
    this.breathing = !this.breathing;
    // let the neighbours know
    for (const house of this.street) {
      if (house instanceof LifeCell) house.breathing = !house.breathing;
    }
  }

  die(): void {
    this.breathing = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.street.push(neighbor);
  }

  plan(): void {
    const company = this.street.filter((house) => house.isAlive()).length;
    const minimum = this.breathing ? 2 : 3;
    this.tomorrow = company >= minimum && company <= 3;
  }

  act(): void {
    this.breathing = this.tomorrow;
  }
}
