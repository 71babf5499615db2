import type { Cell } from "./Cell";

export class LifeCell implements Cell {
  private s = { now: false, next: false };
  private ns: Cell[] = [];
  isAlive(): boolean { return this.s.now; }
  toggle(): void { this.s.now = !this.s.now; }
  die(): void { this.s.now = false; }
  addNeighbor(n: Cell): void { this.ns.push(n); }
  plan(): void {
    const t = this.ns.reduce((acc, n) => (n.isAlive() ? acc + 1 : acc), 0);
    const survives = t === 2 || t === 3 && this.s.now;
    const born = t === 3 && !this.s.now;
    this.s.next = survives || born;
  }
  act(): void { this.s.now = this.s.next; }
}
