import type { Cell } from './Cell';

export class LifeCell implements Cell {
  // Your private fields go here.
  private myState = false;
  private myNextState = false;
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
    var count = 0;
    for (var i = 0; i < this.myNeighbors.length; i++) {
      if (this.myNeighbors[i].isAlive() == true) {
        count++;
      }
    }
    if (this.myState == true && (count >= 2 || count <= 3)) {
      this.myNextState = true;
    } else if (this.myState == false && count == 3) {
      this.myNextState = true;
    } else {
      this.myNextState = false;
    }
  }

  act(): void {
    this.myState = this.myNextState;
  }
}
