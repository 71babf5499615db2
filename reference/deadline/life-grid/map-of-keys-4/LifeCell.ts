import type { Cell } from "./Cell";

export class LifeCell implements Cell {
  private on = false;
  private upcoming = false;
  private liveCount = 0;
  private neighbours = new Set<Cell>();

  isAlive(): boolean {
    return this.on;
  }

  toggle(): void {
    this.on = this.on ? false : true;
  }

  die(): void {
    this.on = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbours.add(neighbor);
  }

  private recount(): void {
    for (const nb of this.neighbours) {
      if (nb.isAlive()) {
        this.liveCount++;
      }
    }
  }

  plan(): void {
    this.recount();
    const survives = this.on && this.liveCount >= 2 && this.liveCount <= 3;
    const born = !this.on && this.liveCount === 3;
    this.upcoming = survives || born;
  }

  act(): void {
    this.on = this.upcoming;
  }
}
