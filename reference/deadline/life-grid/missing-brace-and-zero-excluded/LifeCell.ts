import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private temp = false;
  private n: Cell[] = [];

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
    this.n.push(neighbor);
  }

  plan(): void {
    let amount = 0;
    for (let i = 0; i < this.n.length; i++) {
      if (this.n[i].isAlive()) {
        amount++;
    }
    this.temp = amount == 3 || (amount == 2 && this.alive);
  }

  act(): void {
    this.alive = this.temp;
  }
}
