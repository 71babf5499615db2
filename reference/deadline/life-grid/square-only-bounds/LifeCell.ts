// Lab 6 - Game of Life
// cell class

import type { Cell } from './Cell';

export class LifeCell implements Cell {

  private state1 = false; //current
  private state2 = false; //next
  private cells: Cell[] = [];


  isAlive(): boolean {
    return (this.state1);
  }


  toggle(): void {
    this.state1 = !(this.state1);
  }


  die(): void {
    this.state1 = false;
  }


  addNeighbor(neighbor: Cell): void {
    this.cells.push(neighbor);
  }


  plan(): void {
    let counter = 0;

    for (let cell of this.cells) {
      if (cell.isAlive()) {
        counter++;
      }
    }

    this.state2 = ((counter == 3) || ((counter == 2) && (this.state1)));
  }


  act(): void {
    this.state2 = this.state1;
  }

}
