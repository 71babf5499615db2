import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private flag = false;
  private savedFlag = false;
  private bunch: Cell[] = [];

  isAlive(): boolean {
    return this.flag;
  }

  toggle(): void {
    // if its on turn it off
    // if its off turn it on??
    throw new Error('Not implemented');
  }

  die(): void {
    this.flag = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.bunch.unshift(neighbor);
  }

  plan(): void {
    const onOnes: Cell[] = [];
    for (const b of this.bunch) {
      if (b.isAlive()) onOnes.push(b);
    }
    if (this.flag && onOnes.length == 2) this.savedFlag = true;
    else if (this.flag && onOnes.length == 3) this.savedFlag = true;
    else if (!this.flag && onOnes.length == 3) this.savedFlag = true;
    else this.savedFlag = false;
  }

  act(): void {
    this.flag = this.savedFlag;
  }
}
