import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private current: boolean;
  public upcoming: boolean;
  private buddies: Cell[];

  constructor() {
    this.current = false;
    this.upcoming = false;
    this.buddies = [];
  }

  isAlive(): boolean {
    return this.current;
  }

  toggle(): void {
    this.current = !this.current;
  }

  die(): void {
    this.current = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.buddies = this.buddies.concat(neighbor);
  }

  plan(): void {
    let score = 0;
    for (const buddy of this.buddies) {
      if (buddy.isAlive()) {
        score += 1;
      }
    }
    this.upcoming = (this.current && score == 2) || score == 3;
    this.act(); // so i can see if it worked
  }

  act(): void {
    this.current = this.upcoming;
  }
}
