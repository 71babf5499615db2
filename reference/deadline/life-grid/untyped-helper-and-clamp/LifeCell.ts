import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private val = false;
  private tmp = false;
  private refs: any[] = [];

  isAlive() { return this.val }
  toggle() { this.val = !this.val }
  die() { this.val = false }
  addNeighbor(n: any) { this.refs.push(n) }

  plan() {
    let n = this.refs.filter(x => x.isAlive()).length
    this.tmp = n == 3 ? true : n == 2 ? this.val : false
  }

  act() { this.val = this.tmp }
}
