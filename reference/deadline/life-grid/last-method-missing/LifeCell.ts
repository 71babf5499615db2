import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private aliveNow = false;
  private aliveSoon = false;
  private nearbyCells: Cell[] = [];

  // stage 1
  isAlive(): boolean {
    return this.aliveNow;
  }

  // stage 3
  toggle(): void {
    this.aliveNow = !this.aliveNow;
  }

  die(): void {
    this.aliveNow = false;
  }

  // stage 4
  addNeighbor(neighbor: Cell): void {
    this.nearbyCells.push(neighbor);
  }

  plan(): void {
    const aliveCells: Cell[] = [];
    for (const nearbyCell of this.nearbyCells) {
      if (nearbyCell.isAlive()) {
        aliveCells.push(nearbyCell);
      }
    }
    if (aliveCells.length === 2 || aliveCells.length === 3) {
      this.aliveSoon = true;
    } else {
      this.aliveSoon = false;
    }
  }

  act(): void {
    this.aliveNow = this.aliveSoon;
  }
}
