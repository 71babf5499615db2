import type { Cell } from "./Cell";

export class LifeCell implements Cell {
  private now = false;
  private later = false;
  private nbs: Cell[] = [];

  isAlive(): boolean {
    return this.now;
  }
  toggle(): void {
    this.now = this.now ? false : true;
  }
  die(): void {
    this.later = false;
  }
  addNeighbor(neighbor: Cell): void {
    this.nbs.push(neighbor);
  }
  plan(): void {
    var amount = 0;
    for (var i in this.nbs) {
      if (this.nbs[i].isAlive()) amount = amount + 1;
    }
    if (amount < 2 || amount > 3) this.later = false;
    else if (amount == 3) this.later = true;
    else this.later = this.now;
  }
  act(): void {
    this.now = this.later;
  }
}
