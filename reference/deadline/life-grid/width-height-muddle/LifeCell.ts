import type { Cell } from './Cell';

export class LifeCell implements Cell {
  status = 0; // 0 dead 1 alive
  newStatus = 0;
  nearby: Cell[] = [];

  isAlive(): boolean {
    return this.status == 1;
  }

  toggle(): void {
    this.status = 1 - this.status;
  }

  die(): void {
    this.status = 0;
  }

  addNeighbor(neighbor: Cell): void {
    this.nearby = [...this.nearby, neighbor];
  }

  plan(): void {
    let sum = 0;
    for (let i in this.nearby) {
      sum += Number(this.nearby[i].isAlive());
    }
    if (sum == 3) this.newStatus = 1;
    else if (sum == 2) this.newStatus = this.status;
    else this.newStatus = 0;
  }

  act(): void {
    this.status = this.newStatus;
  }
}
