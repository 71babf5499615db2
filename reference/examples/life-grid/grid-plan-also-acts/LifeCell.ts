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
    this.neighbours.add(neighbor);
  }

  plan(): void {
    const company = [...this.neighbours].filter((n) => n.isAlive()).length;
    const survives = this.isAlive() && company >= 2 && company <= 3;
    const born = !this.isAlive() && company === 3;
    this.upcoming = survives || born ? "alive" : "dead";
  }

  act(): void {
    this.status = this.upcoming;
  }
}
