import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private a = false;
  private p = false;
  private n: Cell[] = [];

  isAlive(): boolean { return this.a; }

  toggle(): void { this.a = !this.a; }

  die(): void {
    if (this.a) this.
  }

  addNeighbor(neighbor: Cell): void { this.n.push(neighbor); }

  plan(): void {
    const k = this.n.map(x => x.isAlive()).filter(Boolean).length;
    this.p = k == 3 || (k == 2 && this.a);
  }

  act(): void { this.a = this.p; }
}
