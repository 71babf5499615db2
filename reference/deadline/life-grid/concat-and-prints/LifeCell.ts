import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private a = false;
  private a2 = false;
  private neigh: Cell[] = [];

  isAlive(): boolean {
    return this.a;
  }

  toggle(): void {
    // console.log("toggle", this.a)
    this.a = !this.a;
  }

  die(): void {
    this.a = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neigh.concat([neighbor]);
  }

  plan(): void {
    let x = 0;
    for (let n of this.neigh) {
      // console.log("HERE")
      if (n.isAlive()) x++;
    }
    // console.log("x is", x)
    this.a2 = false;
    if (x == 3) this.a2 = true;
    if (x == 2 && this.a) this.a2 = true;
  }

  act(): void {
    this.a = this.a2;
  }
}
