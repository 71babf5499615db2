import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private cur = false; private nxt = false;
  private nb: Cell[] = [];

  isAlive(): boolean { return this.cur; }
  toggle(): void { this.cur = !this.cur; }
  die(): void { this.cur = false; }
  addNeighbor(n: Cell): void { this.nb.push(n); }
  plan(): void {
    let k = 0;
    for (const n of this.nb) k += +n.isAlive();
    this.nxt = k == 2 || k == 3;
  }
  act(): void { this.cur = this.nxt; }
}
