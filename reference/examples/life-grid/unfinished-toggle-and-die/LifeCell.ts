import { Cell } from "./Cell.ts";

type Status = "alive" | "dead";

export class LifeCell implements Cell {
  private status: Status = "dead";
  private upcoming: Status = "dead";
  private readonly neighbours = new Set<Cell>();

  isAlive(): boolean {
    return this.status === "alive";
  }

  toggle(): void {
    this.status = this.isAlive() ? "dead" : "alive";
  }

  die(): void {
    this.status = "dead";
  }

  addNeighbor(neighbor: Cell): void {
    throw new Error('Not implemented');
  }

  plan(): void {
    throw new Error('Not implemented');
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
