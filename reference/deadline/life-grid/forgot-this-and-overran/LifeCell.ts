import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private alive = false;
  private next = false;
  private nearby: Cell[] = [];

  isAlive(): boolean {
    // console.log("isAlive called")
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
    // console.log("toggled", this.alive)
  }

  die(): void {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell): void {
    nearby.push(neighbor);
  }

  plan(): void {
    let c = 0;
    for (let i = this.nearby.length - 1; i >= 0; i--) {
      if (this.nearby[i].isAlive()) c++;
    }
    // console.log("c=" + c)
    if (this.alive) this.next = !(c < 2 || c > 3);
    else this.next = c == 3;
  }

  act(): void {
    this.alive = this.next;
  }
}
