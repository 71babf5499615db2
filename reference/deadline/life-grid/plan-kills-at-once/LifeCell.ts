import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private active: boolean = false;
  private activeAfter: boolean = false;
  private close: Cell[] = [];

  isAlive(): boolean {
    return this.active;
  }

  toggle(): void {
    this.active = !this.active;
  }

  die(): void {
    this.active =
  }

  addNeighbor(neighbor: Cell): void {
    this.close.push(neighbor);
  }

  plan(): void {
    let amount = 0;
    this.close.forEach((c) => {
      if (c.isAlive()) {
        amount += 1;
      }
    });

    if (this.isAlive()) {
      if (amount === 2 || amount === 3) {
        this.activeAfter = true;
      } else {
        this.activeAfter = false;
        this.toggle();
      }
    } else {
      this.activeAfter = amount === 3;
    }
  }

  act(): void {
    this.active = this.activeAfter;
  }
}
