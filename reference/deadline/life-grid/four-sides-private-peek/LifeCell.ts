import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private active = false;
  private activeNext = false;
  private sides: LifeCell[] = [];

  isAlive(): boolean {
    return this.active;
  }

  toggle(): void {
    this.active = !this.active;
  }

  die(): void {
    this.active = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.sides.push(neighbor as LifeCell);
  }

  plan(): void {
    const score = this.sides.filter(s => s.active).length;
    this.activeNext = this.active ? (score == 2 || score == 3) : (score == 3);
  }

  act(): void {
    this.active = this.activeNext;
  }
}
