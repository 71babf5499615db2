import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private status = false;
  private upcoming = false;
  private neighbourList: Cell[] = [];

  isAlive(): boolean {
    return this.status;
  }

  toggle(): void {
    this.status = this.status ? false : true;
  }

  die(): void {
    this.status = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbourList.push(neighbor);
  }

  getNeighbours(): Cell[] {
    return this.neighbourList;
  }

  decide(score: number): void {
    if (!this.status) {
      this.upcoming = score === 3;
    } else if (score < 2) {
      this.upcoming = false; // underpopulation
    } else if (score > 4) {
      this.upcoming = false; // overpopulation
    } else {
      this.upcoming = true;
    }
  }

  // the interface wants this one as well
  plan(): void {
    this.decide(this.neighbourList.filter(x => x.isAlive()).length);
  }

  act(): void {
    this.status = this.upcoming;
  }
}
