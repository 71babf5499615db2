import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private neighbors: Array<Cell> = [];
  private state: boolean = false;
  private nextState: boolean = false;

  // is it alive?
  isAlive(): boolean {
    if (this.state) {
      return true;
    }
    return false;
  }

  // flip it
  toggle(): void {
    this.state = this.state ? false : true;
  }

  // kill the cell
  die(): void {
    this.state = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  // work out what happens next
  plan(): void {
    let live = 0;
    this.neighbors.forEach((each) => {
      if (each.isAlive()) live += 1;
    });
    this.nextState = live === 3 || (this.state && live === 2);
  }

  // do the plan
  act(): void {
    this.state = this.nextState;
  }
}
