import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private alive = false;
  private aliveNext = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    if (this.alive) this.toggle();
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbours.push(neighbor);
  }

  plan(): void {
    let count = 0;
    for (const other of this.neighbours) {
      if ((other as LifeCell).alive) {
        count++;
      }
    }
    this.aliveNext = this.alive ? count > 1 && count < 4 : count === 3;
  }

  act(): void {
    this.alive = this.aliveNext;
  }
}
