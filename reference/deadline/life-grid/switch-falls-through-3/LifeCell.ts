import type { Cell } from "./Cell";

export class LifeCell implements Cell {
  protected status = "dead";
  protected planned = "dead";
  protected neighbours: Cell[] = [];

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
    this.neighbours.push(neighbor);
  }

  private howMany(): number {
    let total = 0;
    for (const n of this.neighbours) {
      if (n.isAlive()) total++;
    }
    return total;
  }

  plan(): void {
    if (this.isAlive()) {
      switch (this.howMany()) {
        case 2:
        case 3:
          this.planned = "alive";
        default:
          this.planned = "dead";
      }
    } else {
      switch (this.howMany()) {
        case 2:
          this.planned = "alive";
          break;
        default:
          this.planned = "dead";
      }
    }
  }

  act(): void {
    this.status = this.planned;
  }
}
