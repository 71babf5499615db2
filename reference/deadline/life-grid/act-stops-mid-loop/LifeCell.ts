import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private a = false;
  private b = false;
  private ns: Cell[] = [];

  isAlive(): boolean {
    return this.a;
  }
  toggle(): void {
    this.a = !this.a;
  }
  die(): void {
    this.a = false;
  }
  addNeighbor(neighbor: Cell): void {
    this.ns.push(neighbor);
  }
  plan(): void {
    let k = 0;
    for (let n of this.ns) k += n.isAlive() ? 1 : 0;
    this.b = this.a ? k > 1 && k < 4 : k == 3;
  }
  act(): void {
    this.a = this.b;
  }
}
