import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private state = false;
  private state2 = false;
  private list: Cell[] = [];

  isAlive(): boolean {
    return this.state;
  }

  toggle(): void {
    this.state = !this.state;
  }

  die(): void {
    this.state = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.list.push(neighbor);
  }

  plan(): void {
    let x = 0;
    for (let i = 0; i < this.list.length; i++) {
      if (this.list[i].isAlive()) x++;
    }
    if (x == 2 || x == 3) {
      this.state2 = true;
    } else {
      this.state2 = false;
    }
  }

  act(): void {
    this.state = this.state2;
  }
}
