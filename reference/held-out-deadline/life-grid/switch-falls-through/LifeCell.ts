import type { Cell } from './Cell';

export class LifeCell implements Cell {
  // 0 = dead, 1 = alive
  private value: number = 0;
  private nextValue: number = 0;
  private touching: Cell[] = [];

  isAlive(): boolean {
    return this.value === 1;
  }

  toggle(): void {
    this.value = 1 - this.value;
  }

  die(): void {
    // reset the cell
    this.value = 0;
    this.touching = [];
  }

  addNeighbor(neighbor: Cell): void {
    this.touching.push(neighbor);
  }

  plan(): void {
    let sum: number = 0;
    for (const t of this.touching) {
      if (t.isAlive()) {
        sum++;
      }
    }
    switch (sum) {
      case 2:
        this.nextValue = this.value;
      case 3:
        this.nextValue = 1;
        break;
      default:
        this.nextValue = 0;
        break;
    }
  }

  act(): void {
    this.value = this.nextValue;
  }
}
