import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private currentlyAlive: boolean = false;
  private aliveAfter: boolean = false;
  private neighborArray: Cell[] = [];

  isAlive(): boolean {
    return this.currentlyAlive;
  }

  toggle(): void {
    this.currentlyAlive = !this.currentlyAlive;
  }

  die(): void {
    this.currentlyAlive = false;
    this.aliveAfter = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighborArray.push(neighbor);
  }

  plan(): void {
    let aliveCount: number = 0;
    for (let index: number = 0; index < this.neighborArray.length; index++) {
      if (this.neighborArray[index].isAlive()) {
        aliveCount++;
      }
    }

    if (aliveCount < 2) {
      // Rule 1: underpopulation
      this.aliveAfter = false;
    } else if (aliveCount === 2) {
      // Rule 2: stays the same
      this.aliveAfter = this.currentlyAlive;
    } else if (aliveCount === 3) {
      // Rule 3: lives or is born
      this.aliveAfter = true;
    } else {
      // Rule 4: dies of overpopulation
      this.die();
    }
  }

  act(): void {
    this.currentlyAlive = this.aliveAfter;
  }
}
