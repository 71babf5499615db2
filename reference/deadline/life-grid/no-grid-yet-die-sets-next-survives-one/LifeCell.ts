import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private thisGen = false;
  private nextGen = false;
  private nextDoor: Cell[] = [];

  isAlive(): boolean {
    return this.thisGen;
  }

  toggle(): void {
    this.thisGen = !this.thisGen;
  }

  die(): void {
    this.nextGen = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.nextDoor.push(neighbor);
  }

  plan(): void {
    let c = 0;
    for (let n of this.nextDoor) {
      if (n.isAlive()) c++;
    }
    if (this.thisGen) {
      this.nextGen = c >= 1 && c <= 3;
    } else {
      this.nextGen = c == 3;
    }
  }

  act(): void {
    this.thisGen = this.nextGen;
  }
}
