import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private amAlive: boolean = false;
  private willBeAlive: boolean = false;
  private neighborStates: boolean[] = [];

  // returns if its alive
  isAlive(): boolean {
    return this.amAlive;
  }

  // switches it
  toggle(): void {
    this.amAlive = !this.amAlive;
  }

  // kills it
  die(): void {
    this.amAlive = false;
  }

  // we only care if the neighbor is alive or not
  addNeighbor(neighbor: Cell): void {
    this.neighborStates.push(neighbor.isAlive());
  }

  // does the rules
  plan(): void {
    let trues = 0;
    for (let state of this.neighborStates) {
      if (state) {
        trues++;
      }
    }
    if (trues == 3) {
      this.willBeAlive = true;
    } else if (trues == 2 && this.amAlive) {
      this.willBeAlive = true;
    } else {
      this.willBeAlive = false;
    }
  }

  // updates it
  act(): void {
    this.amAlive = this.willBeAlive;
  }
}
