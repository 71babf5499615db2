import type { Cell } from "./Cell";

export class LifeCell implements Cell {
  private living = false;
  private upcoming = false;
  private readonly adjacent: Cell[] = [];

  isAlive(): boolean {
    return this.living;
  }

  toggle(): void {
    this.living = !this.living;
  }

  die(): void {
    // reuse toggle (DRY)
    this.toggle();
  }

  addNeighbor(neighbor: Cell): void {
    this.adjacent.push(neighbor);
  }

  plan(): void {
    const n = this.adjacent.filter((a) => a.isAlive()).length;
    this.upcoming = n === 3 || (n === 2 && this.living);
  }

  act(): void {
    this.living = this.upcoming;
  }
}
