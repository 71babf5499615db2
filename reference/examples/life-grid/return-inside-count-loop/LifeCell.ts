import { Cell } from "./Cell";

export class LifeCell implements Cell {
  private living = false;
  private willLive = false;
  private adjacent: Cell[] = [];

  isAlive(): boolean {
    return this.living;
  }

  toggle(): void {
    this.setLiving(!this.living);
  }

  die(): void {
    this.setLiving(false);
  }

  private setLiving(living: boolean): void {
    this.living = living;
  }

  addNeighbor(neighbor: Cell): void {
    this.adjacent.push(neighbor);
  }

  private census(): number {
    let total = 0;
    for (const cell of this.adjacent) {
      if (cell.isAlive()) {
        total += 1;
        return total;
      }
    }
    return total;
  }

  plan(): void {
    switch (this.census()) {
      case 3:
        this.willLive = true;
        break;
      case 2:
        this.willLive = this.living;
        break;
      default:
        this.willLive = false;
    }
  }

  act(): void {
    this.setLiving(this.willLive);
  }
}
