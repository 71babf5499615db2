import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private life = false;
  private nextLife = false;
  private nextDoor: Cell[] = [];

  isAlive(): boolean {
    return this.life;
  }

  toggle(): void {
    this.life = !this.life;
  }

  die(): void {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell): void {
    this.nextDoor.push(neighbor);
  }

  plan(): void {
    let found = 0;
    this.nextDoor.forEach((c) => {
      if (c.isAlive() === true) {
        found++;
      }
    });
    this.nextLife = this.life;
    if (found < 2 || found > 3) this.nextLife = false;
    if (found === 3) this.nextLife = true;
  }

  act(): void {
    this.life = this.nextLife;
  }
}
