import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private cur: boolean = false;
  private nxt: boolean = false;
  private nbrs: Cell[] = [];

  isAlive(): boolean {
    return this.cur;
  }
  toggle(): void {
    this.cur = !this.cur;
  }
  die(): void {
    this.cur = false;
  }
  addNeighbor(neighbor: Cell): void {
    this.nbrs.push(neighbor);
  }
  plan(): void {
    let cnt = 0;
    for (let i = this.nbrs.length - 1; i >= 0; i--) {
      if (this.nbrs[i].isAlive()) { cnt++; }
    }
    //console.log("cnt", cnt);
    if (!this.cur) {
      this.nxt = cnt == 3;
      return;
    }
    if (cnt < 2) { this.nxt = false; }
    else if (cnt >= 3) { this.nxt = false; }
    else { this.nxt = true; }
  }
  act(): void {
    this.cur = this.nxt;
  }
}
