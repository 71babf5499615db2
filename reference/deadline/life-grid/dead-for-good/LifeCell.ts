import type { Cell } from './Cell';

type Health = 'alive' | 'dead';

export class LifeCell implements Cell {
  private health: Health = 'dead';
  private forecast: Health = 'dead';
  private killed = false;
  private around: Cell[] = [];

  isAlive(): boolean {
    return this.health === 'alive';
  }

  toggle(): void {
    this.health = this.health === 'alive' ? 'dead' : 'alive';
  }

  // "makes the cell dead, whatever it was"
  die(): void {
    this.health = 'dead';
    this.killed = true;
  }

  addNeighbor(neighbor: Cell): void {
    this.around.push(neighbor);
  }

  plan(): void {
    const n = this.around.filter((c) => c.isAlive()).length;
    if (this.killed) {
      this.forecast = 'dead';
    } else if (this.isAlive()) {
      // rules 1-3
      this.forecast = n === 2 || n === 3 ? 'alive' : 'dead';
    } else {
      // rule 4
      this.forecast = n === 3 ? 'alive' : 'dead';
    }
  }

  act(): void {
    this.health = this.forecast;
  }
}
