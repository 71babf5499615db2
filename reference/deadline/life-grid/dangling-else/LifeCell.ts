import type { Cell } from './Cell';

export class LifeCell implements Cell {
private alive = false;
private next = false;
private neighbors: Cell[] = [];

  isAlive(): boolean {
  return this.alive;
  }

  toggle(): void {
      this.alive = !this.alive;
  }

  die(): void {
   this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    neighbors.push(neighbor);
  }

  plan(): void {
    let cnt = 0;
      for (const n of this.neighbors)
        if (n.isAlive()) cnt++;

    // dead unless something below says so
    this.next = false;
    if (this.alive)
        if (cnt > 1 && cnt < 4)
            this.next = true;
    else
        if (cnt == 3)
            this.next = true;
  }

  act(): void {
  this.alive = this.next;
  }
}
