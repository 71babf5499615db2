import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private next = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive == false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbours.push(neighbor);
  }

  plan(): void {
    let liveCount = 0;
    for (const nb of this.neighbours) {
      if (nb.isAlive() == true) liveCount = liveCount + 1;
    }

    if (this.alive && liveCount < 2) {
      // Rule 1: underpopulation
      this.next = false;
    } else if (this.alive && liveCount > 3) {
      // Rule 2: overpopulation
      this.next = false;
    } else if (!this.alive && liveCount == 3) {
      // Rule 3: reproduction
      this.next = true;
    }
  }

  act(): void {
    this.alive = this.next;
  }
}
