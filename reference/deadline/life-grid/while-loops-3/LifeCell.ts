import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private state: boolean = false;
  private state2: boolean = false;
  private arr: Cell[] = [];

  isAlive(): boolean {
    return this.state;
  }

  toggle(): void {
    if (!this.state) {
      this.state = true;
    }
    if (this.state) {
      this.state = false;
    }
  }

  die(): void {
    this.state = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.arr.push(neighbor);
  }

  plan(): void {
    let counter = 0;
    let index = 0;
    while (index < this.arr.length) {
      if (this.arr[index].isAlive()) {
        counter++;
      }
      index++;
    }
    if (this.state && (counter == 2 || counter == 3)) {
      this.state2 = true;
    } else if (!this.state && counter == 3) {
      this.state2 = true;
    } else {
      this.state2 = false;
    }
  }

  act(): void {
    this.state = this.state2;
  }
}
