import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private state1: boolean = false; //now
  private state2: boolean = false; //next
  private list: Cell[] = [];

  isAlive(): boolean {
    return this.state1;
  }
  toggle(): void {
    if (this.state1 == false) { this.state1 = true; }
    else { this.state1 = false; }
  }
  die(): void {
    this.state1 = false;
  }
  addNeighbor(neighbor: Cell): void {
    this.list.push(neighbor);
  }
  plan(): void {
    let number1 = 0;
    for (let i = 0; i <= this.list.length - 1; i++) {
      if (this.list[i].isAlive() == true) { number1 = number1 + 1; }
    }
    if (this.state1 == true && number1 == 2) { this.state2 = true; }
    else if (this.state1 == true && number1 == 3) { this.state2 = true; }
    else if (this.state1 == false && number1 == 3) { this.state2 = true; }
    else { this.state2 = false; }
  }
  act(): void {
    this.state1 = this.state2;
  }
}
