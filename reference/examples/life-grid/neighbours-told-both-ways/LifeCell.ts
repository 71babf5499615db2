import { Cell } from './Cell';

// my cell
export class LifeCell implements Cell {
  private value = 0; // 1 is alive, 0 is dead
  private newValue = 0;
  private buddies: Cell[] = [];

  isAlive() {
    return this.value == 1;
  }

  toggle() {
    this.value = 1 - this.value;
  }

  die() {
    this.value = 0;
  }

  addNeighbor(buddy: Cell) {
    this.buddies.push(buddy);
  }

  plan() {
    let num = 0;
    for (let buddy of this.buddies) {
      if (buddy.isAlive()) num = num + 1;
    }
    this.newValue = this.rule(num);
  }

  private rule(num: number) {
    if (num < 2) return 0;
    if (num > 3) return 0;
    if (num == 3) return 1;
    return this.value;
  }

  act() {
    this.value = this.newValue;
  }
}
