import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private present = false;
  private future = false;
  private group: Cell[] = [];

  isAlive(): boolean {
    return this.present;
  }

  toggle(): void {
    this.present = !this.present;
    this.future = this.present;
  }

  die(): void {
    this.present = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.group.push(neighbor);
  }

  plan(): void {
    let num = 0;
    this.group.forEach((member) => {
      if (member.isAlive()) num++;
    });
    if (num < 2 || num > 3) {
      this.future = false;
    } else if (num == 3) {
      this.future = true;
    }
    // with 2 nothing changes
  }

  act(): void {
    this.present = this.future;
  }

  toString(): string {
    return this.present ? '#' : '.';
  }
}
