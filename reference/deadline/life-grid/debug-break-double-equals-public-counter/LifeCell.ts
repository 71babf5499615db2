import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private a = false;
  private willBe = false;
  private ns: Cell[] = [];
  lastCount = 0; // for debugging

  isAlive(): boolean {
    return this.a;
  }
  toggle(): void {
    this.a = !this.a;
  }
  die(): void {
    this.a == false;
  }
  addNeighbor(neighbor: Cell): void {
    this.ns.push(neighbor);
  }
  plan(): void {
    this.lastCount = 0;
    for (const n of this.ns) {
      if (n.isAlive()) this.lastCount++;
    }
    // console.log("COUNT", this.lastCount)
    this.willBe = this.lastCount == 3 || (this.lastCount == 2 && this.a);
  }
  act(): void {
    this.a = this.willBe;
  }
}
