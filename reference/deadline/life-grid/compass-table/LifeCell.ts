import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private current = false;
  private planned = false;
  private around: Cell[] = [];

  isAlive(): boolean {
    return this.current;
  }

  toggle(): void {
    this.current = !this.current;
  }

  die(): void {
    this.planned = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.around.push(neighbor);
  }

  plan(): void {
    let living = 0;
    for (const other of this.around) {
      if (other.isAlive()) living++;
    }
    this.planned = living === 3 || (this.current && living === 2);
  }

  act(): void {
    this.current = this.planned;
  }
}
