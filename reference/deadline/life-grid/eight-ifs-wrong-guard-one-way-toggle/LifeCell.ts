import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private isOn: boolean = false;
  private goingToBeOn: boolean = false;
  private myNeighbors: Cell[] = [];

  isAlive(): boolean {
    return this.isOn;
  }

  toggle(): void {
    // alive becomes dead
    if (this.isAlive()) {
      this.isOn = false;
    }
    // dead becomes alive
    if (!this.isAlive()) {
      this.isOn = true;
    }
  }

  die(): void {
    this.isOn = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.myNeighbors.push(neighbor);
  }

  plan(): void {
    // count them
    let num = 0;
    for (let n of this.myNeighbors) {
      if (n.isAlive() === true) {
        num = num + 1;
      }
    }
    // the rules
    if (num === 3) {
      this.goingToBeOn = true;
    } else if (num === 2 && this.isOn) {
      this.goingToBeOn = true;
    } else {
      this.goingToBeOn = false;
    }
  }

  act(): void {
    this.isOn = this.goingToBeOn;
  }
}
