import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private mode: string = 'dead';
  public nextMode: string = 'dead';
  private buddies: Cell[] = [];

  isAlive(): boolean {
    return this.mode === 'alive';
  }

  toggle(): void {
    if (this.isAlive()) {
      this.mode = 'dead';
    } else {
      this.mode = 'alive';
    }
  }

  die(): void {
    this.mode === 'dead';
  }

  addNeighbor(neighbor: Cell): void {
    this.buddies.push(neighbor);
  }

  plan(): void {
    const aliveBuddies: Cell[] = [];
    for (const b of this.buddies) {
      if (b.isAlive()) aliveBuddies.push(b);
    }
    this.nextMode = this.mode;
    if (aliveBuddies.length < 2) this.nextMode = 'dead'; // lonely
    if (aliveBuddies.length > 3) this.nextMode = 'dead'; // crowded
    if (aliveBuddies.length === 3) this.nextMode = 'alive';
  }

  act(): void {
    this.mode = this.nextMode;
  }

  toString(): string {
    return this.isAlive() ? '#' : '.';
  }
}
