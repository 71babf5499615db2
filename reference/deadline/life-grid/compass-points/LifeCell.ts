import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private today = false;
  private tomorrow = false;
  private compass: Cell[] = [];

  isAlive(): boolean {
    return this.today;
  }

  toggle(): void {
    this.today = !this.today;
  }

  die(): void {
    if (this.today ===
  }

  addNeighbor(neighbor: Cell): void {
    this.compass.push(neighbor);
  }

  plan(): void {
    const crowd = this.compass.map((c) => c.isAlive()).filter((yes) => yes).length;
    const lonely = crowd < 2;
    const squashed = crowd > 3;
    if (this.today) this.tomorrow = !lonely && !squashed;
    else this.tomorrow = crowd === 3;
  }

  act(): void {
    this.tomorrow = this.today;
  }
}
