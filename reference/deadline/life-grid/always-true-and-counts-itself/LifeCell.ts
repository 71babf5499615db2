import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  //is it alive
  private alive: boolean = false;
  //is it alive next turn
  private aliveNextTurn: boolean = false;
  //the neighbours
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    //return alive
    return this.alive;
  }

  toggle(): void {
    //make it the opposite
    this.alive = !this.alive;
  }

  die(): void {
    //make it dead
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    //add to the list
    this.neighbours[this.neighbours.length] = neighbor;
  }

  plan(): void {
    //count them
    var count = 0;
    for (var i = 0; i < this.neighbours.length; i++) {
      if (this.neighbours[i].isAlive() == true) {
        count = count + 1;
      }
    }
    //if its alive it needs 2 or 3
    if (this.alive == true) {
      if (count == 2 || 3) {
        this.aliveNextTurn = true;
      }
      else {
        this.aliveNextTurn = false;
      }
    }
    //if its dead it needs 3
    else {
      if (count == 3) {
        this.aliveNextTurn = true;
      }
      else {
        this.aliveNextTurn = false;
      }
    }
  }

  act(): void {
    //do the plan
    this.alive = this.aliveNextTurn;
  }
}
