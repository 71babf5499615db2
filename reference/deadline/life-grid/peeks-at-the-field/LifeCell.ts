import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private v = 0; // 1 alive 0 dead
  private nv = 0;
  private ns: LifeCell[] = [];

  isAlive(): boolean { return this.v == 1; }
  toggle(): void { this.v = 1 - this.v; }
  die(): void { this.v = 0; }

  addNeighbor(neighbor: Cell): void {
    this.ns.push(neighbor as LifeCell);
  }

  plan(): void {
    let s = 0;
    for (const n of this.ns) s += n.v;
    this.nv = (s == 3 || s + this.v == 3) ? 1 : 0;
  }

  act(): void { this.v = this.nv; }
}
