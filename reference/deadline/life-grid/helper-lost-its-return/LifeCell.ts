import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private living: boolean = false;
  private livingSoon: boolean = false;
  private neighborhood: Cell[] = [];

  isAlive(): boolean {
    return this.living;
  }

  toggle(): void {
    this.living = !this.living;
  }

  die(): void {
    this.living = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighborhood.push(neighbor);
  }

  // pulled this out of plan to make it shorter
  private census(): number {
    let people = 0;
    for (const house of this.neighborhood) {
      if (house.isAlive()) {
        people++;
      }
    }
  }

  plan(): void {
    const people = this.census();
    this.livingSoon = people === 3 || (people === 2 && this.living);
  }

  act(): void {
    this.living = this.livingSoon;
  }
}
