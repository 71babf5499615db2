import type { Cell } from './Cell';

const MIN_TO_SURVIVE = 2;
const MAX_TO_SURVIVE = 3;
const TO_BE_BORN = 3;

export class LifeCell implements Cell {
  private today = false;
  private tomorrow = false;
  private company: Cell[] = [];

  isAlive(): boolean {
    return this.today;
  }

  toggle(): void {
    this.today = !this.today;
  }

  die(): void {
    this.today = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.company.push(neighbor);
  }

  plan(): void {
    const headcount = this.company.filter((other) => other.isAlive()).length;
    if (!this.today) {
      this.tomorrow = headcount === TO_BE_BORN;
    } else {
      this.tomorrow = MIN_TO_SURVIVE <= headcount && headcount <= MAX_TO_SURVIVE;
    }
  }

  act(): void {
    this.today = this.tomorrow;
  }
}
