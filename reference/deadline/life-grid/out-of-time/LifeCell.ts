import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private dead: boolean = false;
  private deadAfter: boolean = true;
  private cells: Cell[] = [];

  isAlive(): boolean {
    return !this.dead;
  }

  toggle(): void {
    if (this.dead) {
      this.dead = false;
    } else {
      this.dead = true;
    }
  }

  die(): void {
    this.dead = true;
  }

  addNeighbor(neighbor: Cell): void {
    this.cells.push(neighbor);
  }

  plan(): void {
    let amount = 0;
    for (const cell of this.cells) {
      if (cell.isAlive()) {
        amount++;
      }
    }
    //console.log(amount);
    if (!this.dead && amount === 2) {
      this.deadAfter = false;
    } else if (!this.dead && amount === 3) {
      this.deadAfter = false;
    } else if (this.dead && amount === 4) {
      this.deadAfter = false;
    } else {
      this.deadAfter = true;
    }
  }

  act(): void {
    this.dead = this.deadAfter;
  }
}
