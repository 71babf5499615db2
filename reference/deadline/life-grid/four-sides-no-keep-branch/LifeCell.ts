import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private status = false;
  private nextStatus = false;
  private nearby: Cell[] = [];

  isAlive(): boolean {
    return this.status;
  }

  toggle(): void {
    if (this.status) {
      this.status = false;
    } else {
      this.status = true;
    }
  }

  die(): void {
    this.status = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.nearby.push(neighbor);
  }

  plan(): void {
    let liveOnes = 0;
    this.nearby.forEach(function (cell) {
      if (cell.isAlive()) liveOnes += 1;
    });

    if (this.status && liveOnes < 2) {
      this.nextStatus = false; // underpopulation
    } else if (this.status && liveOnes > 3) {
      this.nextStatus = false; // overpopulation
    } else if (this.status) {
      this.nextStatus = true; // survival
    } else if (liveOnes === 3) {
      this.nextStatus = true; // reproduction
    }
  }

  act(): void {
    this.status = this.nextStatus;
  }
}
