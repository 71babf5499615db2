import type { Cell } from './Cell';

type Status = 'alive' | 'dead';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private status: Status = 'dead';
  private newStatus: Status = 'dead';
  private others: Cell[] = [];

  isAlive(): boolean {
    return this.status === 'alive';
  }

  toggle(): void {
    this.status = this.status === 'alive' ? 'dead' : 'alive';
  }

  die(): void {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell): void {
    this.others.push(neighbor);
  }

  plan(): void {
    let n = 0;
    this.others.forEach(function (other) {
      if (other.isAlive()) {
        n += 1;
      }
    });
    if (this.status === 'alive') {
      this.newStatus = n < 2 || n > 3 ? 'dead' : 'alive';
    } else if (n === 3) {
      this.newStatus = 'alive';
    }
  }

  act(): void {
    this.status = this.newStatus;
  }
}
