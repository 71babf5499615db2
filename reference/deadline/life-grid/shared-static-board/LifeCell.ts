import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private hasLife = false;
  private getsLife = false;
  private group: Cell[] = [];

  isAlive = (): boolean => this.hasLife;

  toggle = (): void => {
    this.hasLife = !this.hasLife;
  };

  die = (): void => {
    this.hasLife = false;
  };

  addNeighbor = (neighbor: Cell): void => {
    this.group.push(neighbor);
  };

  plan = (): void => {
    const company = this.group.filter((member) => member.isAlive()).length;
    const lonely = company < 1;
    const crowded = company > 3;
    if (this.hasLife) {
      this.getsLife = !lonely && !crowded;
    } else {
      this.getsLife = company === 3;
    }
  };

  act = (): void => {
    this.hasLife = this.getsLife;
  };
}
