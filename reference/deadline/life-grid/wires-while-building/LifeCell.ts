import type { Cell } from "./Cell";

export class LifeCell implements Cell {
  private lit = false;
  private litNext = false;
  private readonly near = new Set<Cell>();

  isAlive(): boolean {
    return this.lit;
  }

  toggle(): void {
    this.lit = !this.lit;
  }

  die(): void {
    this.lit = false;
    this.litNext = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.near.add(neighbor);
  }

  private get population(): number {
    return [...this.near].filter((cell) => cell.isAlive()).length;
  }

  plan(): void {
    this.litNext = this.population === 3 || (this.lit && this.population === 2);
  }

  act(): void {
    this.lit = this.litNext;
  }
}
