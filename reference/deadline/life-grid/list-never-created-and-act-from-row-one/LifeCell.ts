import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private status: boolean = false;
  private nextStatus: boolean = false;
  private neighbors: Cell[];

  isAlive(): boolean {
    return this.status;
  }

  toggle(): void {
    this.status = this.status == false;
  }

  die(): void {
    this.status = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  plan(): void {
    let counter = 0;
    for (let k = 0; k <= this.neighbors.length - 1; k++) {
      if (this.neighbors[k].isAlive()) counter++;
    }
    if (this.status) {
      if (counter == 2 || counter == 3) this.nextStatus = true;
      else this.nextStatus = false;
    } else {
      if (counter == 3) this.nextStatus = true;
      else this.nextStatus = false;
    }
  }

  act(): void {
    this.status = this.nextStatus;
  }
}
