import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private breathing = false;
  private mustChange = false;
  private circle: Cell[] = [];

  isAlive = (): boolean => this.breathing;

  toggle(): void {
    this.breathing = !this.breathing;
  }

  die(): void {
    this.breathing = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.circle.push(neighbor);
  }

  plan(): void {
    const seen = this.circle.filter(c => c.isAlive()).length;
    const dies = this.breathing && (seen < 2 || seen > 3);
    const born = !this.breathing && seen === 3;
    if (dies || born) {
      this.mustChange = !this.mustChange;
    }
  }

  act(): void {
    if (this.mustChange) {
      this.toggle();
    }
    this.mustChange = false;
  }
}
