import type { Cell } from './Cell';

export class LifeCell implements Cell {
  // Step 1: fields
  private isLiving: boolean = false;
  private isLivingNext: boolean = false;
  private myNeighbors: Cell[] = [];

  isAlive(): boolean {
    return this.isLiving;
  }

  // Step 3
  toggle(): void {
    this.isLiving = !this.isLiving;
  }

  die(): void {
    this.isLiving = false;
  }

  // Step 4
  addNeighbor(neighbor: Cell): void {
    this.myNeighbors.push(neighbor);
  }

  plan(): void {
    let liveCount = 0;
    for (const neighbor of this.myNeighbors) {
      if (neighbor.isAlive()) {
        liveCount++;
      }
    if (this.isLiving) {
      this.isLivingNext = liveCount >= 2 && liveCount <= 3;
    } else {
      this.isLivingNext = liveCount === 3;
    }
  }

  act(): void {
    this.isLiving = this.isLivingNext;
  }
}
