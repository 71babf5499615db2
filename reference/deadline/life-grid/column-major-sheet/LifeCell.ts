import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private value: boolean;
  private newValue: boolean;
  private surrounding: Cell[];

  constructor() {
    this.value = false;
    this.newValue = false;
  }

  isAlive(): boolean {
    return this.value;
  }

  toggle(): void {
    this.value = this.value !== true;
  }

  die(): void {
    this.value = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.surrounding.push(neighbor);
  }

  plan(): void {
    //                 0      1      2     3     4      5      6      7      8
    const ifAlive = [false, false, true, true, false, false, false, false, false];
    const ifDead = [false, false, false, true, false, false, false, false, false];
    let k = 0;
    for (const s of this.surrounding) {
      if (s.isAlive()) k = k + 1;
    }
    this.newValue = this.value ? ifAlive[k] : ifDead[k];
  }

  act(): void {
    this.value = this.newValue;
  }
}
