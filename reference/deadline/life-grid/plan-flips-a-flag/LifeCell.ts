import type { Cell } from './Cell';

// Instead of a next state I remember whether the cell has to change.
export class LifeCell implements Cell {
  private alive = false;
  private mustChange = false;
  private circle: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.circle.push(neighbor);
  }

  plan(): void {
    const n = this.circle.filter((c) => c.isAlive()).length;
    const dies = this.alive && n !== 2 && n !== 3;
    const born = !this.alive && n === 3;
    if (dies || born) {
      this.mustChange = !this.mustChange;
    } else {
      this.mustChange = false;
    }
  }

  act(): void {
    if (this.mustChange) this.alive = !this.alive;
    this.mustChange = false;
  }
}
