import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive: boolean;
  private aliveLater: boolean;
  private neighborArray: Cell[];

  constructor() {
    this.alive = false;
    this.aliveLater = false;
    this.neighborArray = [];
  }

  isAlive(): boolean {
    if (this.alive === true) {
      return true;
    } else {
      return false;
    }
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighborArray.push(neighbor);
  }

  plan(): void {
    let counter = 0;
    for (let index = 0; index < this.neighborArray.length; index++) {
      if (this.neighborArray[index].isAlive() === true) {
        counter++;
      }
    }
    if (this.alive === true && counter < 2) {
      this.aliveLater = false; // rule 1
    } else if (this.alive === true && counter > 3) {
      this.aliveLater = false; // rule 3
    } else if (this.alive === false && counter === 3) {
      this.aliveLater = true; // rule 4
    }
  }

  act(): void {
    this.alive = this.aliveLater;
  }
}
