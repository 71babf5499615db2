import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private lit = false;
  private litNext = false;
  private links: Cell[] = [];

  isAlive = (): boolean => this.lit;

  toggle = (): void => {
    this.lit = !this.lit;
  };

  die = (): void => {
    this.lit = false;
  };

  addNeighbor = (neighbor: Cell): void => {
    this.links.push(neighbor);
  };

  plan = (): void => {
    const sum = this.links.map((l) => (l.isAlive() ? 1 : 0)).reduce((a: number, b) => a + b, 0);
    this.litNext = sum === 3 || (this.lit && sum === 2);
  };

  act = (): void => {
    this.lit = this.litNext;
  };
}
