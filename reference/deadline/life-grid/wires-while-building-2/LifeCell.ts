import type { Cell } from "./Cell.js";

export class LifeCell implements Cell {
  private state = { now: false, next: false };
  private readonly adjacent: Cell[] = [];

  isAlive(): boolean {
    return this.state.now;
  }
  toggle(): void {
    this.state.now = !this.state.now;
  }
  die(): void {
    this.state.now = false;
  }
  addNeighbor(neighbor: Cell): void {
    this.adjacent.push(neighbor);
  }
  plan(): void {
    const needed = this.state.now ? [2, 3] : [3];
    this.state.next = needed.includes(this.liveCount());
  }
  act(): void {
    this.state.now = this.state.next;
  }
  private liveCount(): number {
    let k = 0;
    this.adjacent.forEach((a) => {
      if (a.isAlive()) k++;
    });
    return k;
  }
}
