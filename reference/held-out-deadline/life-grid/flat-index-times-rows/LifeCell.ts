import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private live = false;
  private liveAfter = false;
  private ring: Cell[] = [];

  isAlive(): boolean {
    return this.live;
  }

  toggle(): void {
    this.live = !this.live;
  }

  die(): void {
    this.live = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.ring.push(neighbor);
  }

  plan(): void {
    let sum = 0;
    for (const c of this.ring) if (c.isAlive()) sum++;

    if (sum < 2 || sum > 3) {
      this.liveAfter = false;
      this.die();
    } else {
      this.liveAfter = this.live || sum === 3;
    }
  }

  act(): void {
    this.live = this.liveAfter;
  }
}
