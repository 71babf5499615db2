import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private cellAlive: boolean;     // true = alive
  private cellPlan: boolean;      // what act() will use
  private cellNeighbors: Cell[];  // up to 8

  constructor() {
    this.cellAlive = false;
    this.cellPlan = false;
  }

  isAlive(): boolean {
    return this.cellAlive;
  }

  toggle(): void {
    this.cellAlive = this.cellAlive === false;
  }

  die(): void {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell): void {
    this.cellNeighbors.push(neighbor);
  }

  plan(): void {
    let aliveTotal = 0;
    for (const eachOne of this.cellNeighbors) {
      if (eachOne.isAlive()) aliveTotal++;
    }

    if (!this.cellAlive) {
      this.cellPlan = false;      // already dead
    } else if (aliveTotal <= 1) {
      this.cellPlan = false;      // underpopulation
    } else if (aliveTotal >= 4) {
      this.cellPlan = false;      // overpopulation
    } else {
      this.cellPlan = true;
    }
  }

  act(): void {
    this.cellAlive = this.cellPlan;
  }
}
