import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private active = false;
  private activeSoon = false;
  private group: Cell[] = [];

  isAlive(): boolean {
    return this.active;
  }

  toggle(): void {
    this.setActive(!this.active);
  }

  die(): void {
    this.setActive(false);
  }

  addNeighbor(neighbor: Cell): void {
    this.group.push(neighbor);
  }

  plan(): void {
    const n = this.countGroup();
    this.activeSoon = false;
    if (this.active) {
      if (n == 2 || 3) {
        this.activeSoon = true;
      }
    } else if (n == 3) {
      this.activeSoon = true;
    }
  }

  act(): void {
    this.setActive(this.activeSoon);
  }

  private setActive(value: boolean) {
    this.active = value;
  }

  private countGroup() {
    return this.group.filter(function (g) { return g.isAlive(); }).length;
  }
}
