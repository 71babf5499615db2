// A single cell in the game
export class Cell {
  private living: boolean; // is it alive now
  private livingNext: boolean; // is it alive next turn
  private neighbours: Cell[]; // the cells touching it

  constructor(living: boolean) {
    this.living = living;
    this.livingNext = false;
    this.neighbours = [];
  }

  // counts the alive neighbours
  private countLiving(): number {
    let counter = 0;
    for (const neighbour of this.neighbours) {
      if (neighbour.isLiving()) {
        counter = counter + 1;
      }
    return counter;
  }

  // getter
  isLiving(): boolean {
    return this.living;
  }

  // setter
  setLiving(living: boolean): void {
    this.living = living;
  }

  // adds a neighbour
  addNeighbour(cell: Cell): void {
    this.neighbours.push(cell);
  }

  // the rules
  decide(): void {
    const counter = this.countLiving();
    if (this.living && (counter === 2 || counter === 3)) {
      this.livingNext = true;
    } else if (!this.living && counter === 3) {
      this.livingNext = true;
    } else {
      this.livingNext = false;
    }
  }

  // go to next turn
  advance(): void {
    this.living = this.livingNext;
  }
}
