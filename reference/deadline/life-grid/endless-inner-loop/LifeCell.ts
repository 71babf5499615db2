import type { Cell } from './Cell';

export class LifeCell implements Cell {

  private filled: boolean = false;
  private fillNext: boolean = false;
  private nextTo: Cell[] = [];


  isAlive(): boolean {
    return this.filled;
  }


  toggle(): void {
    this.filled = !this.filled;
  }


  die(): void {
    this.filled = false;
  }


  addNeighbor(neighbor: Cell): void {
    this.nextTo.push(neighbor);
  }


  plan(): void {

    let amt: number = 0;

    for (let z = 0; z < this.nextTo.length; z++) {
      if (this.nextTo[z].isAlive()) amt++;
    }

    if (this.filled) {
      this.fillNext = amt == 2 || amt == 3;
    }
    else if (amt = 3) {
      this.fillNext = true;
    }
    else {
      this.fillNext = false;
    }

  }


  act(): void {
    this.fillNext ? (this.filled = true) : (this.filled = false);
  }

}
