import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private flip = false; // true when it has to change
  private eight: Cell[] = [];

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
    this.eight.push(neighbor);
  }

  plan(): void {
    const x = this.eight.filter((e) => e.isAlive()).length;
    const dies = this.alive && x != 2 && x != 3;
    const born = !this.alive && x == 3;
    if (dies || born) this.flip = !this.flip;
  }

  act(): void {
    if (this.flip) this.alive = !this.alive;
    this.flip = false;
  }
}
