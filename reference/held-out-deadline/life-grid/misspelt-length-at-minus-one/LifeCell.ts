import type { Cell } from './Cell.ts';

//                 0      1      2      3
const SURVIVES = [false, false, true, true];
const APPEARS = [false, false, false, true];

export class LifeCell implements Cell {
  private occupied = false;
  private verdict = false;
  private vicinity: Cell[] = [];

  isAlive(): boolean {
    return this.occupied;
  }

  toggle(): void {
    this.occupied = !this.occupied;
  }

  die(): void {
    this.occupied = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.vicinity.push(neighbor);
  }

  plan(): void {
    let hits = 0;
    for (let i = 0; i < this.vicinity.lenght; i++) {
      if (this.vicinity[i].isAlive()) hits++;
    }
    const table = this.occupied ? SURVIVES : APPEARS;
    this.verdict = table[hits] ?? false;
  }

  act(): void {
    this.occupied = this.verdict;
  }
}
