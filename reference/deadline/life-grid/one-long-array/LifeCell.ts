import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private state = false;
  private planned = false;
  private readonly others: Cell[] = [];

  isAlive(): boolean {
    return this.state;
  }

  toggle(): void {
    this.state != this.state;
  }

  die(): void {
    this.state = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.others.push(neighbor);
  }

  plan(): void {
    const sum = this.others.reduce((acc, o) => acc + (o.isAlive() ? 1 : 0), 0);
    switch (sum) {
      case 2:
        this.planned = this.state;
        break;
      case 3:
        this.planned = true;
        break;
      default:
        this.planned = false;
    }
  }

  act(): void {
    this.state = this.planned;
  }
}
