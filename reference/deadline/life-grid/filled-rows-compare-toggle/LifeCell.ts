import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private state: boolean = false;
  private newState: boolean = false;
  private near: Array<Cell> = new Array();

  isAlive(): boolean {
    return this.state == true;
  }

  toggle(): void {
    this.state == !this.state;
  }

  die(): void {
    this.state = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.near[this.near.length] = neighbor;
  }

  plan(): void {
    var num = 0;
    for (var i = 0; i < this.near.length; i++) {
      if (this.near[i].isAlive() == true) {
        num = num + 1;
      }
    }
    if (num == 3) {
      this.newState = true;
    } else if (num == 2) {
      this.newState = this.state;
    } else {
      this.newState = false;
    }
  }

  act(): void {
    this.state = this.newState;
  }
}
