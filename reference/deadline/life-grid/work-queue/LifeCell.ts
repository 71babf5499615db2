import type { Cell } from './Cell.ts';

export class LifeCell implements Cell {
  private present = false;
  private outcome = false;
  private vicinity: Cell[] = [];

  public isAlive(): boolean {
    return this.present;
  }

  public toggle(): void {
    this.present = this.present === false;
  }

  public die(): void {
    this.present = false;
  }

  public addNeighbor(neighbor: Cell): void {
    this.vicinity.push(neighbor);
  }

  public plan(): void {
    /* work on a copy */
    const todo = this.vicinity;
    let seen = 0;
    while (todo.length) {
      if (todo.shift()?.isAlive()) seen++;
    }
    this.outcome = seen === 3 || (this.present && seen === 2);
  }

  public act(): void {
    this.present = this.outcome;
  }
}
