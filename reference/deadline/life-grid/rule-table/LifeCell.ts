import type { Cell } from './Cell';

/** Index by the number of live neighbours (0 to 8). */
const IF_ALIVE = [false, false, true, true, false, false, false, false, false];
const IF_DEAD = [false, false, true, false, false, false, false, false, false];

export class LifeCell implements Cell {
  private present = false;
  private future = false;
  private readonly company: Cell[] = [];

  isAlive(): boolean {
    return this.present;
  }

  toggle(): void {
    this.present = !this.present;
  }

  die(): void {
    this.present = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.company.push(neighbor);
  }

  plan(): void {
    const table = this.present ? IF_ALIVE : IF_DEAD;
    this.future = table[this.company.filter((c) => c.isAlive()).length];
  }

  act(): void {
    this.present = this.future;
  }
}
