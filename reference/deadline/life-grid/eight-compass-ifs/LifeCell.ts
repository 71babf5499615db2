import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private living: boolean = false;
  private willLive: boolean = false;
  private others: Cell[] = [];

  isAlive(): boolean {
    return this.living;
  }

  toggle(): void {
    if (this.living) {
      this.living = false;
    }
    if (!this.living) {
      this.living = true;
    }
  }

  die(): void {
    this.living = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.others.push(neighbor);
  }

  plan(): void {
    let n = 0;
    this.others.forEach((o) => {
      if (o.isAlive()) {
        n += 1;
      }
    });
    // console.log("n is", n);
    this.willLive = false;
    if (this.living && n == 2) this.willLive = true;
    if (this.living && n == 3) this.willLive = true;
    if (!this.living && n == 3) this.willLive = true;
  }

  act(): void {
    this.living = this.willLive;
  }
}
