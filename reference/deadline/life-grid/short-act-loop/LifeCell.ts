import type { Cell } from './Cell';

enum Life {
  Dead,
  Alive,
}

export class LifeCell implements Cell {
  private today: Life = Life.Dead;
  private tomorrow: Life = Life.Dead;
  private street: Cell[] = [];

  isAlive(): boolean {
    return this.today === Life.Alive;
  }

  toggle(): void {
    if (this.isAlive()) {
      this.die();
    } else {
      this.today = Life.Alive;
    }
  }

  die(): void {
    this.today = Life.Dead;
  }

  addNeighbor(neighbor: Cell): void {
    this.street.push(neighbor);
  }

  plan(): void {
    const busy = this.street.filter((house) => house.isAlive()).length;
    if (busy === 2) {
      this.tomorrow = this.today;
      return;
    }
    this.tomorrow = busy === 3 ? Life.Alive : Life.Dead;
  }

  act(): void {
    this.today = this.tomorrow;
  }
}
