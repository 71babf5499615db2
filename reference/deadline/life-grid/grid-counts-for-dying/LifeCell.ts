import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private cur = false;
  private nxt = false;
  private adj: Cell[] = [];

  isAlive(): boolean { return this.cur; }
  toggle(): void { this.cur = !this.cur; }
  die(): void { this.cur = false; }
  addNeighbor(neighbor: Cell): void { this.adj.push(neighbor); }
  plan(): void {
    let s = 0;
    for (const a of this.adj) s += Number(a.isAlive());
    this.nxt = s == 3 || (s == 2 && this.cur);
  }
  act(): void { this.cur = this.nxt; }
}
