import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private dead: boolean = true;
  private deadNext: boolean = true;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return !this.dead;
  }

  toggle(): void {
    this.dead = !this.dead;
  }

  die(): void {
    this.dead = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbours.push(neighbor);
  }

  plan(): void {
    let howMany = 0;
    for (const each of this.neighbours) {
      if (each.isAlive()) {
        howMany++;
      }
    }
    throw new Error('Not implemented');
  }

  act(): void {
    this.dead = this.deadNext;
  }
}
