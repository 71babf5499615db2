import type { Cell } from './Cell';

// I ran out of time for the grid, sorry. The cell should be done.
export class LifeCell implements Cell {
  private alive: boolean;
  private nextState: boolean;
  private neighbors: Cell[];

  constructor() {
    this.alive = false;
    this.nextState = false;
    this.neighbors = [];
  }

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  plan(): void {
    let c = 0;
    this.neighbors.forEach((n) => {
      if (n.isAlive()) c++;
    });
    if (this.alive && c >= 2 && c < 3) {
      this.nextState = true;
    } else if (!this.alive && c == 3) {
      this.nextState = true;
    } else {
      this.nextState = false;
    }
  }

  act(): void {
    this.alive = this.nextState;
  }
}
