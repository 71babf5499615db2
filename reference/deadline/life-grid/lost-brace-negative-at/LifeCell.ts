import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private plannedAlive = false;
  private close: Cell[] = [];

  isAlive(): boolean {
      return this.alive;
  }

  toggle(): void {
  this.alive = !this.alive;
  }

  die(): void {
    this.alive = false
  }

  addNeighbor(neighbor: Cell): void {
      this.close.push(neighbor)
  }

  plan(): void {
    let num = 0;
    for (const c of this.close) {
      if (c.isAlive()) {
        num++;
    }
    if (num == 3 || (this.alive && num == 2)) {
        this.plannedAlive = true;
    } else {
      this.plannedAlive = false;
    }
  }

  act(): void {
    this.alive = this.plannedAlive;
  }
}
