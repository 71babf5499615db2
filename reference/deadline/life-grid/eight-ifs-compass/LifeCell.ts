import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private currentState: boolean = false;
  private futureState: boolean = false;
  public myNeighbors: Cell[] = [];

  isAlive(): boolean {
    if (this.currentState == true) {
      return true;
    } else {
      return false;
    }
  }

  toggle(): void {
    if (this.currentState == true) {
      this.currentState = false;
    } else {
      this.currentState = true;
    }
  }

  die(): void {
    this.currentState = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.myNeighbors.push(neighbor);
  }

  plan(): void {
    let numberAlive = 0;
    for (let i = 0; i < this.myNeighbors.length; i++) {
      if (this.myNeighbors[i].isAlive() == true) {
        numberAlive = numberAlive + 1;
      }
    }

    if (this.currentState == true && numberAlive < 2) {
      // lonely
      this.futureState = false;
    } else if (this.currentState == true && numberAlive > 3) {
      // crowded
      this.futureState = false;
    } else if (this.currentState == false && numberAlive >= 3) {
      // born
      this.futureState = true;
    } else {
      this.futureState = this.currentState;
    }
  }

  act(): void {
    this.currentState = this.futureState;
  }
}
