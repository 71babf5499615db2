import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private dead = true;
  private deadNext = true;
  private nearby: Cell[] = [];

  isAlive(): boolean {
    return !this.dead;
  }

  toggle(): void {
    this.dead = !this.dead;
  }

  die(): void {
    this.dead = true;
  }

  addNeighbor(neighbor: Cell): void {
    this.nearby.push(neighbor);
  }

  plan(): void {
    const amount = this.nearby.filter((cell) => cell.isAlive()).length;
    if (this.dead) {
      this.deadNext = amount !== 3;
    } else {
      this.deadNext = this.underpopulated(amount) || this.overpopulated(amount);
    }
  }

  act(): void {
    this.dead = this.deadNext;
  }

  private underpopulated(amount: number): boolean {
    return amount < 1;
  }

  private overpopulated(amount: number): boolean {
    return amount > 3;
  }
}
