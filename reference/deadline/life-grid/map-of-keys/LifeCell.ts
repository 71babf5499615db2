import { Cell } from './Cell';

export class LifeCell implements Cell {
  private lit = false;
  private litNext = false;
  private links = new Set<Cell>();

  isAlive(): boolean {
    return this.lit;
  }

  toggle(): void {
    this.lit = !this.lit;
  }

  die(): void {
    this.lit = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.links.add(neighbor);
  }

  plan(): void {
    const litLinks = [...this.links].filter((l) => l.isAlive()).length;
    if (this.lit) {
      this.litNext = litLinks === 2 || litLinks === 3;
    } else {
      this.litNext = litLinks === 3;
    }
    this.act();
  }

  act(): void {
    this.lit = this.litNext;
  }
}
