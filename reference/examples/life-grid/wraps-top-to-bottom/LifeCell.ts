import { type Cell } from './Cell.ts';

export class LifeCell implements Cell {
  constructor(
    private living = false,
    private willLive = false,
    private readonly adjacent: Cell[] = [],
  ) {}

  isAlive(): boolean {
    return this.living;
  }

  toggle(): void {
    this.living = this.living ? false : true;
  }

  die(): void {
    this.living = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.adjacent.push(neighbor);
  }

  plan(): void {
    switch (this.liveCount()) {
      case 2:
        this.willLive = this.living;
        break;
      case 3:
        this.willLive = true;
        break;
      default:
        this.willLive = false;
    }
  }

  act(): void {
    this.living = this.willLive;
  }

  private liveCount(): number {
    return this.adjacent.reduce((sum, c) => sum + Number(c.isAlive()), 0);
  }
}
