import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private currentState = false;
  private plannedState = false;
  private nearCells: Cell[] = [];

  // stage 1
  isAlive(): boolean {
    return this.currentState;
  }

  // stage 3
  toggle(): void {
    this.currentState = !this.currentState;
  }

  die(): void {
    this.currentState = false;
  }

  // stage 4
  addNeighbor(neighbor: Cell): void {
    this.nearCells.push(neighbor);
  }

  countAlive(): number {
    let result = 0;
    for (let i = 0; i < this.nearCells.length; i++) {
      if (this.nearCells[i].isAlive()) {
        result++;
      }
    }
    return result;
  }

  plan(): void {
    if (this.isAlive() && (this.countAlive() === 2 || this.countAlive() === 3)) {
      this.plannedState = true;
    } else if (!this.isAlive() && this.countAlive() === 3) {
      this.plannedState = true;
    } else {
      this.plannedState = false;
    }
  }

  act(): void {
    this.currentState = this.plannedState;
  }
}
