import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private alive: boolean = false;
  private alive2: boolean = false
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.alive
  }

  toggle(): void {
      this.alive = true;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
   this.neighbors.push(neighbor)
  }

  plan(): void {
    let counter = 0;
    for (let x = 0; x < this.neighbors.length; x++){
    if (this.neighbors[x].isAlive() == true){
      counter++
    }
    }
    if (this.alive == true){
      if (counter >= 2 || counter <= 3){
        this.alive2 = true;
      }
      else {
      this.alive2 = false;
      }
    }
    else {
        if (counter == 3){
          this.alive2 = true
        }
        else { this.alive2 = false }
    }
  }

  act(): void {
    this.alive = this.alive2;
  }
}
