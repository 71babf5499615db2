import type { Cell } from './Cell';

export class LifeCell implements Cell {
  // RULES[state][live neighbors]
  static readonly RULES = [
    [0, 0, 0, 1, 0, 0, 0, 0, 0],
    [0, 0, 1, 1, 0, 0, 0, 0, 0],
  ];

  private bit = 0;
  private nextBit = 0;
  private nbrs: Cell[] = [];

  isAlive(): boolean {
    return this.bit === 1;
  }

  toggle(): void {
    this.bit = 1 - this.bit;
  }

  die(): void {
    this.bit ^= 1;
  }

  addNeighbor(neighbor: Cell): void {
    this.nbrs.push(neighbor);
  }

  plan(): void {
    let s = 0;
    for (const n of this.nbrs) s += n.isAlive() ? 1 : 0;
    this.nextBit = LifeCell.RULES[this.bit][s];
  }

  act(): void {
    this.bit = this.nextBit;
  }
}
