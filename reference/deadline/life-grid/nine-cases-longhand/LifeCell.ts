import type { Cell } from './Cell';

// Assignment 3 - Student A
export class LifeCell implements Cell {
  private cellIsAlive: boolean = false;
  private cellWillBeAlive: boolean = false;
  private listOfNeighbors: Cell[] = [];

  isAlive(): boolean {
    if (this.cellIsAlive === true) {
      return true;
    } else {
      return false;
    }
  }

  toggle(): void {
    if (this.cellIsAlive === true) {
      this.cellIsAlive = false;
    } else {
      this.cellIsAlive = true;
    }
  }

  die(): void {
    this.cellIsAlive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.listOfNeighbors.push(neighbor);
  }

  plan(): void {
    let numberAlive = 0;
    for (let index = 0; index < this.listOfNeighbors.length; index++) {
      let theNeighbor = this.listOfNeighbors[index];
      if (theNeighbor.isAlive() === true) {
        numberAlive = numberAlive + 1;
      }
    }
    if (this.cellIsAlive === true) {
      if (numberAlive < 2) {
        this.cellWillBeAlive = false;
      } else if (numberAlive > 4) {
        this.cellWillBeAlive = false;
      } else {
        this.cellWillBeAlive = true;
      }
    } else {
      if (numberAlive === 3) {
        this.cellWillBeAlive = true;
      } else {
        this.cellWillBeAlive = false;
      }
    }
  }

  act(): void {
    this.cellIsAlive = this.cellWillBeAlive;
  }
}
