import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private up = false;
  private upNext = false;
  private links: Cell[] = [];

  isAlive = (): boolean => this.up;

  toggle = (): void => { this.up = !this.up; };

  die = (): void => { this.up = true; };

  addNeighbor = (neighbor: Cell): void => { this.links.push(neighbor); };

  plan = (): void => {
    const n = this.links.reduce((t, l) => (l.isAlive() ? t + 1 : t), 0);
    this.upNext = n === 3 ? true : n === 2 ? this.up : false;
  };

  act = (): void => { this.up = this.upNext; };
}
