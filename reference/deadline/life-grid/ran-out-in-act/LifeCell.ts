import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private fate = false;
  private nearby: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    if (this.alive)
      this.alive = false;
    else
      this.alive = true;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.nearby.push(neighbor);
  }

  plan(): void {
    let num = 0;
    for (const c of this.nearby)
      if (c.isAlive())
        num++;

    this.fate = this.alive;
    if (this.alive)
      if (num < 2 || num > 3)
        this.fate = false;
    else
      if (num == 3)
        this.fate = true;
  }

  act(): void {
    this.alive = this.fate;
  }
}
