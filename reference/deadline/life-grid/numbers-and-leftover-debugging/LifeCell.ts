import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private s = 0; // 0 dead 1 alive
  private s2 = 0;
  private nbrs: any[] = [];
  private debugName = "cell";

  isAlive(): boolean {
    if (this.s == 1) { return true }
      else { return false }
  }

  toggle(): void {
  this.s = 1 - this.s;
  }

  die(): void {
    if (this.isAlive()) this.toggle();
  }

  addNeighbor(neighbor: Cell): void {
    this.nbrs[this.nbrs.length] = neighbor;
    //console.log("added", this.nbrs.length)
  }

  plan(): void {
    var c = 0
    var i = 0
    while (i < this.nbrs.length) {
        c += this.nbrs[i].isAlive() ? 1 : 0
      i++
    }
    // if (c == 2 || c == 3) this.s2 = 1   <-- WRONG dont use
    this.s2 = 0
    if (c == 3) this.s2 = 1
    if (c == 2) { if (this.s == 1) { this.s2 = 1 } }
    if (c > 3) this.s2 = 0 // just in case
  }

  act(): void {
    this.s = this.s2
    return;
  }
}
