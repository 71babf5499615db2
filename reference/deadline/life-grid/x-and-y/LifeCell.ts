import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private active = false;
  private pending = false;
  private nearby: Cell[] = [];

  isAlive = (): boolean => this.active;

  toggle = (): void => {
    this.active = !this.active;
  };

  die = (): void => {
    this.active = false;
  };

  addNeighbor = (neighbor: Cell): void => {
    this.nearby.push(neighbor);
  };

  plan = (): void => {
    let amount = 0;
    this.nearby.forEach(cell => {
      if (cell.isAlive()) amount++;
    });

    if (this.active) {
      this.pending = amount >= 2 || amount <= 3;
    }
    else {
      this.pending = amount === 3;
    }
  };

  act = (): void => {
    this.active = this.pending;
  };
}
