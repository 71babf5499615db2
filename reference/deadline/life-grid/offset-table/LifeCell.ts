import type { Cell } from "./Cell";

export class LifeCell implements Cell {
  private living = false;
  private willLive = false;
  private around: Cell[] = [];

  isAlive(): boolean {
    return this.living;
  }

  toggle(): void {
    if (this.living === true) {
      this.living = false;
    }
    if (this.living === false) {
      this.living = true;
    }
  }

  die(): void {
    this.living = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.around.push(neighbor);
  }

  private liveAround(): number {
    let total = 0;
    for (const other of this.around) {
      if (other.isAlive()) total += 1;
    }
    return total;
  }

  plan(): void {
    const total = this.liveAround();
    this.willLive = total === 3 || (this.living && total === 2);
  }

  act(): void {
    this.living = this.willLive;
  }
}
