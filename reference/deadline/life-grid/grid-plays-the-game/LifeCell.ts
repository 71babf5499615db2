import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private on: boolean = false;
  private onNext: boolean = false;
  private others: Cell[] = [];

  isAlive(): boolean {
    return this.on;
  }

  toggle(): void {
    this.on = !this.on;
  }

  die(): void {
    this.on = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.others.push(neighbor);
  }

  plan(): void {
    const howMany = this.others.filter(function (o) { return o.isAlive(); }).length;
    this.onNext = howMany == 2 || howMany == 3;
  }

  act(): void {
    this.on = this.onNext;
  }
}
