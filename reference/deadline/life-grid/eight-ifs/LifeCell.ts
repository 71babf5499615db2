import type { Cell } from "./Cell";

export class LifeCell implements Cell {
  private living: boolean = false;
  private willLive: boolean = false;
  private friends: Cell[] = [];

  isAlive(): boolean {
    return this.living;
  }

  // switch it
  toggle(): void {
    if (this.living === true) {
      this.living = false;
    }
    if (this.living === false) {
      this.living = true;
    }
  }

  // kill it
  die(): void {
    this.living = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.friends.push(neighbor);
  }

  plan(): void {
    let n = 0;
    for (let i = 0; i < this.friends.length; i++) {
      if (this.friends[i].isAlive()) {
        n += 1;
      }
    }
    if (this.living && n === 2) {
      this.willLive = true;
    } else if (this.living && n === 3) {
      this.willLive = true;
    } else if (!this.living && n === 3) {
      this.willLive = true;
    } else {
      this.willLive = false;
    }
  }

  act(): void {
    this.living = this.willLive;
  }
}
