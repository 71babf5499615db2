import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private now = false; // this turn
  private later = false; // next turn
  private nbrs: Cell[] = [];

  isAlive() {
    return this.now;
  }
  toggle() {
    this.now = !this.now;
  }
  die() {
    this.now = false;
  }
  addNeighbor(neighbor: Cell) {
    this.nbrs.push(neighbor);
  }
  plan() {
    let k = 0;
    for (let x of this.nbrs) k += Number(x.isAlive());
    this.later = this.now;
    if (this.now && (k < 2 || k >= 3)) this.later = false;
    if (!this.now && k == 3) this.later = true;
  }
  act() {
    this.now = this.later;
  }
}
