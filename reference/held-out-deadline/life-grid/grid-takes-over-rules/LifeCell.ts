import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private fate = false;
  private touching: Cell[] = [];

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
    this.touching.push(neighbor);
  }
  // added this so the grid can use it
  setFate(value: boolean): void {
    this.fate = value;
  }
  plan(): void {
    const live = this.touching.filter((t) => t.isAlive());
    this.fate = live.length == 3 || (live.length == 2 && this.alive);
  }
  act(): void {
    this.alive = this.fate;
  }
}
