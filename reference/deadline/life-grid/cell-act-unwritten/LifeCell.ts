import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  // Your private fields go here.
  private condition: string = "alive";
  private nextCondition: string = "";
  private neighborCells: Cell[] = [];

  isAlive(): boolean {
    return this.condition == "alive";
  }

  toggle(): void {
    if (this.condition == "alive") {
      this.condition = "dead";
    }
    else {
      this.condition = "alive";
    }
  }

  die(): void {
    this.condition = "dead";
  }

  addNeighbor(neighbor: Cell): void {
    this.neighborCells.push(neighbor);
  }

  plan(): void {
    let counter = 0;
    for (let neighborCell of this.neighborCells) {
      if (neighborCell.isAlive()) {
        counter += 1;
      }
    }
    if (counter == 3 || (counter == 2 && this.isAlive())) {
      this.nextCondition = "alive";
    }
    else {
      this.nextCondition = "dead";
    }
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
