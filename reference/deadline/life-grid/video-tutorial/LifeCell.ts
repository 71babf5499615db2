import type { Cell } from "./Cell";

export class LifeCell implements Cell {
  private value = 0; // 1 = alive, 0 = dead
  private nextValue = 0;
  private hood: Cell[] = [];

  isAlive(): boolean {
    return this.value === 1;
  }

  toggle(): void {
    this.value = 1 - this.value;
  }

  die(): void {
    this.value = 0;
  }

  addNeighbor(neighbor: Cell): void {
    this.hood.push(neighbor);
  }

  plan(): void {
    let sum = 0;
    for (const n of this.hood) {
      sum += Number(n.isAlive());
    }
    if (this.value === 0 && sum === 3) {
      this.value = 1;
    } else if (this.value === 1 && (sum < 2 || sum > 3)) {
      this.value = 0;
    }
    this.nextValue = this.value;
  }

  act(): void {
    this.value = this.nextValue;
  }
}
