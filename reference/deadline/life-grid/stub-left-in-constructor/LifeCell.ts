import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private alive = false;
  private plannedAlive = false;
  private neighs: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighs.push(neighbor);
  }

  plan(): void {
    let found = 0;
    for (let n = 1; n < this.neighs.length; n++) {
      if (this.neighs[n].isAlive()) found++;
    }
    this.plannedAlive = this.alive ? found == 2 || found == 3 : found == 3;
  }

  act(): void {
    this.alive = this.plannedAlive;
  }
}
