import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private myState = false;
  private myPlan = false;
  private myNeighbors: Cell[] = [];

  isAlive(): boolean {
    return this.myState;
  }

  toggle(): void {
    this.myState = !this.myState;
  }

  die(): void {
    this.myState = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.myNeighbors.push(neighbor);
  }

  plan(): void {
    let counter = 0;
    for (const n of this.myNeighbors) {
      if (n.isAlive) {
        counter++;
      }
    }
    // console.log(counter);
    if (counter == 3 || (counter == 2 && this.myState)) {
      this.myPlan = true;
    } else {
      this.myPlan = false;
    }
  }

  act(): void {
    this.myState = this.myPlan;
  }
}
