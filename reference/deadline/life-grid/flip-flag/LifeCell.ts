import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private breathing = false;
  private willFlip = false;
  private circle: Cell[] = [];

  isAlive = (): boolean => this.breathing;

  toggle = (): void => {
    this.breathing = !this.breathing;
  };

  die = (): void => {
    this.breathing = false;
  };

  addNeighbor = (neighbor: Cell): void => {
    this.circle = this.circle.concat(neighbor);
  };

  plan = (): void => {
    const live = this.circle.map((c) => c.isAlive()).filter(Boolean).length;
    const dying = this.breathing && live !== 2 && live !== 3;
    const born = !this.breathing && live === 3;
    if (dying || born) this.willFlip = !this.willFlip;
  };

  act = (): void => {
    if (this.willFlip) {
      this.breathing = !this.breathing;
    }
    this.willFlip = false;
  };
}
