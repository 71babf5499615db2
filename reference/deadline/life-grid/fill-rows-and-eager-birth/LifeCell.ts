import type { Cell } from "./Cell";

export class LifeCell implements Cell {
  private state = false;
  private planned = false;
  private readonly neighbors: Array<Cell> = [];

  isAlive(): boolean {
    return this.state;
  }

  toggle(): void {
    this.state = !this.state;
  }

  die(): void {
    this.state = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  plan(): void {
    const live = this.neighbors.filter((c) => c.isAlive()).length;
    const survives = this.state && live >= 2 && live <= 3;
    const born = !this.state && live >= 3;
    this.planned = survives || born;
  }

  act(): void {
    this.state = this.planned;
  }
}
