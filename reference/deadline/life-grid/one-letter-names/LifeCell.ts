import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private a: boolean = false; //alive
  private b: boolean = false; //alive after
  private ns: Cell[] = [];

  isAlive(): boolean {
    return this.a;
  }

  toggle(): void {
    this.a = !this.a;
  }

  die(): void {
    if (this.a == true) {
      this.a =
    }
  }

  addNeighbor(neighbor: Cell): void {
    this.ns[this.ns.length] = neighbor;
  }

  plan(): void {
    let t = 0;
    for (let k in this.ns) {
      if (this.ns[k].isAlive()) t++;
    }
    this.b = (this.a && t == 2) || t == 3;
  }

  act(): void {
    this.a = this.b;
  }
}
