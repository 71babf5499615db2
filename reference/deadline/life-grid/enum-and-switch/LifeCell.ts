import type { Cell } from './Cell';

enum Status {
  Dead,
  Alive,
}

export class LifeCell implements Cell {
  private status: Status = Status.Dead;
  private planned: Status = Status.Dead;
  private readonly adjacent: Cell[] = [];

  isAlive(): boolean {
    return this.status === Status.Alive;
  }

  toggle(): void {
    this.status = this.isAlive() ? Status.Dead : Status.Alive;
  }

  die(): void {
    this.status = Status.Dead;
  }

  addNeighbor(neighbor: Cell): void {
    this.adjacent.push(neighbor);
  }

  plan(): void {
    const total = this.adjacent.reduce((sum, c) => sum + (c.isAlive() ? 1 : 0), 0);
    switch (total) {
      case 2:
        // stable
        this.planned = this.status;
        break;
      case 3:
        // reproduction
        this.planned = Status.Alive;
      default:
        // lonely or crowded
        this.planned = Status.Dead;
    }
  }

  act(): void {
    this.status = this.planned;
  }
}
