import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private isLiving: boolean = false;
  private decision: boolean = false;
  private myNeighbors: Cell[] = [];

  // returns if its alive
  isAlive(): boolean {
    return this.isLiving;
  }

  // turns it on
  toggle(): void {
    this.isLiving = true;
  }

  // turns it off
  die(): void {
    this.isLiving = false;
  }

  // adds a neighbor
  addNeighbor(neighbor: Cell): void {
    this.myNeighbors.push(neighbor);
  }

  // does the rules
  plan(): void {
    let amount = 0;
    for (const i in this.myNeighbors) {
      if (this.myNeighbors[i].isAlive()) amount++;
    }
    if (this.isLiving && amount == 2) this.decision = true;
    else if (this.isLiving && amount == 3) this.decision = true;
    else if (!this.isLiving && amount == 3) this.decision = true;
    else this.decision = false;
  }

  // acts
  act(): void {
    this.isLiving = this.decision;
  }
}
