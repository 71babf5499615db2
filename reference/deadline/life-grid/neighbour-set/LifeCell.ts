import type { Cell } from "./Cell";

export class LifeCell implements Cell {
  private lit = false;
  private litNext = false;
  private touching = new Set<Cell>();

  isAlive(): boolean {
    return this.lit;
  }

  toggle(): void {
    this.lit = !this.lit;
  }

  die(): void {
    if (!this.isAlive()) {
      this.toggle();
    }
  }

  addNeighbor(neighbor: Cell): void {
    this.touching.add(neighbor);
  }

  plan(): void {
    let score = 0;
    this.touching.forEach((t) => {
      score += Number(t.isAlive());
    });
    const survives = this.lit && score > 1 && score < 4;
    const born = !this.lit && score === 3;
    this.litNext = survives || born;
  }

  act(): void {
    this.lit = this.litNext;
  }
}
