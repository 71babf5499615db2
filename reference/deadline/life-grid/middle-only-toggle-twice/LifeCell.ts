import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive1 = false; //now
  private alive2 = false; //next turn
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    if (this.alive1 == true) {
      return true;
    }
    return false;
  }

  toggle(): void {
    if (this.alive1 == true) {
      this.alive1 = false;
    }
    if (this.alive1 == false) {
      this.alive1 = true;
    }
  }

  die(): void {
    this.alive1 = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbours.push(neighbor);
  }

  plan(): void {
    let x = 0;
    for (let i in this.neighbours) {
      if (this.neighbours[i].isAlive()) x = x + 1;
    }
    this.alive2 = false;
    if (this.alive1 == true && x == 2) this.alive2 = true;
    if (x == 3) this.alive2 = true;
  }

  act(): void {
    this.alive1 = this.alive2;
  }
}
