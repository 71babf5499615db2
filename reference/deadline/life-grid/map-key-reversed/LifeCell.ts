import type { Cell } from './Cell';

// rule numbers from the wiki
const BORN = [3, 6];
const STAY = [2, 3];

export class LifeCell implements Cell {
  private alive = false;
  private pending = false;
  private nbrs = new Set<Cell>();

  isAlive = (): boolean => this.alive;

  toggle = (): void => {
    this.alive = !this.alive;
  };

  die = (): void => {
    this.alive = false;
  };

  addNeighbor = (neighbor: Cell): void => {
    this.nbrs.add(neighbor);
  };

  plan = (): void => {
    const live = [...this.nbrs].filter((n) => n.isAlive());
    const rule = this.alive ? STAY : BORN;
    this.pending = rule.includes(live.length);
  };

  act = (): void => {
    this.alive = this.pending;
  };
}
