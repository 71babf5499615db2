import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private dead = true;
  private nextDoor: Cell[] = [];
  shouldChange = false;

  isAlive(): boolean {
    return !this.dead;
  }

  toggle(): void {
    this.dead = !this.dead;
  }

  die(): void {
    this.dead = true;
  }

  addNeighbor(neighbor: Cell): void {
    this.nextDoor.push(neighbor);
  }

  plan(): void {
    let living = this.nextDoor.length;
    for (const cell of this.nextDoor) {
      if (!cell.isAlive()) living--;
    }
    if (this.dead) {
      this.shouldChange = living === 3;
    } else {
      this.shouldChange = living !== 2 && living !== 3;
    }
  }

  act(): void {
    if (this.shouldChange) this.toggle();
    this.shouldChange = false;
  }
}
