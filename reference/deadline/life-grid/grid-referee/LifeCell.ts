import type { Cell } from './Cell';

export class LifeCell implements Cell {
  static readonly MIN_TO_SURVIVE = 2;
  static readonly MAX_TO_SURVIVE = 3;
  static readonly TO_BE_BORN = 3;

  private state = { now: false, next: false };
  private neighbourhood: Cell[] = [];

  isAlive(): boolean {
    return this.state.now;
  }

  toggle(): void {
    this.state.now = !this.state.now;
  }

  die(): void {
    this.state.now = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbourhood.push(neighbor);
  }

  plan(): void {
    const company = this.neighbourhood.filter((c) => c.isAlive()).length;
    this.state.next = this.state.now
      ? company >= LifeCell.MIN_TO_SURVIVE && company <= LifeCell.MAX_TO_SURVIVE
      : company === LifeCell.TO_BE_BORN;
  }

  act(): void {
    this.state.now = this.state.next;
  }
}
