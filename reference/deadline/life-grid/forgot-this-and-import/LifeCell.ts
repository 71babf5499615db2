import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private alive = false;
  private next = false;
  private others: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.others.push(neighbor);
  }

  plan(): void {
    var x = 0;
    for (var o of this.others) { if (o.isAlive()) { x++ } }
    this.next = this.alive;
    if (this.alive && x < 2) { this.next = false }
    if (this.alive && x > 3) { this.next = false }
    if (this.alive && x == 3) { this.next = true } // reproduction
  }

  act(): void {
    this.alive = this.next;
  }
}
