import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private status = false;
  private newStatus = false;
  private list: Cell[] = [];

  isAlive(): boolean {
    return this.status;
  }

  toggle(): void {
    this.status = !this.status;
  }

  die(): void {
    this.status = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.list.push(neighbor);
  }

  plan(): void {
    let x = 0;
    for (const c of this.list) {
      if (c.isAlive() === true) x++;
    }

    if (this.status) {
      if (x < 2) {
        // rule 1 underpopulation
        this.newStatus = false;
      } else if (x > 3) {
        // rule 3 overpopulation
        this.newStatus = false;
      } else {
        // rule 2 it stays alive so nothing to do
      }
    } else {
      // rule 4 reproduction
      this.newStatus = x === 3;
    }
  }

  act(): void {
    this.status = this.newStatus;
  }
}
