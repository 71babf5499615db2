import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private bit = 0; // 0 dead 1 alive
  private nextBit = 0;
  private near: Cell[] = [];

  isAlive(): boolean {
    return this.bit == 1;
  }

  toggle(): void {
    this.bit = 1 - this.bit;
  }

  // do we need this?? ask in lab
  die(): void {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell): void {
    this.near.push(neighbor);
  }

  plan(): void {
    var t = 0;
    for (var i = 0; i < this.near.length; i++) {
      if (this.near[i].isAlive()) t++;
    }
    this.nextBit = 0;
    if (this.bit == 1 && t == 2) this.nextBit = 1;
    if (t == 3) this.nextBit = 1;
  }

  act(): void {
    this.bit = this.nextBit;
  }
}
