import type { Cell } from './Cell';

// sorry, only got the cell part done

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private alive = false;
  private aliveAfter = false;
  private others: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = true;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.others.push(neighbor);
  }

  plan(): void {
    let number = 0;
    for (let i = 0; i <= this.others.length - 1; i++) {
      if (this.others[i].isAlive()) {
        number = number + 1;
      }
    }
    if (this.alive) {
      this.aliveAfter = number > 1 && number < 4;
    }
    if (!this.alive) {
      this.aliveAfter = number == 3;
    }
  }

  act(): void {
    this.alive = this.aliveAfter;
  }
}
