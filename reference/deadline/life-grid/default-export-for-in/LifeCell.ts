import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private a = false; // alive
  private nx = false; // next
  private ns: Cell[] = []; // neighbors

  isAlive() { return this.a }
  toggle() { this.a = !this.a }
  die() { this.a = false }
  addNeighbor(n: Cell) { this.ns.push(n) }

  plan() {
    let k = 0
    for (const n in this.ns) {
      if (n.isAlive()) k++
    }
    this.nx = this.a ? k > 1 && k < 4 : k == 3
  }

  act() { this.a = this.nx }
}
