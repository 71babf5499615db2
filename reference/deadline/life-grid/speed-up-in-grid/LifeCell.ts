import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private now: boolean = false;
  private soon: boolean;
  private readonly links: Cell[] = [];

  isAlive(): boolean {
    return this.now;
  }

  toggle(): void {
    this.now = !this.now;
  }

  die(): void {
    this.now = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.links.push(neighbor);
  }

  plan(): void {
    const lit = this.links.filter((link) => link.isAlive());
    this.soon = this.now ? [2, 3].includes(lit.length) : lit.length === 3;
  }

  act(): void {
    this.now = this.soon === true;
    this.soon = false;
  }
}
