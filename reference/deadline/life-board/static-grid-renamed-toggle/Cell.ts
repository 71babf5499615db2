// Cell class
// Represents a single cell in the Game of Life
export class Cell {
  // whether the cell is alive right now
  private currentState: boolean = false;
  // whether it will be alive in the next generation
  private nextState: boolean = false;
  // the cells touching this one
  private neighbours: Cell[] = [];

  // returns the state
  public getState(): boolean {
    return this.currentState;
  }

  // sets the state
  public setState(state: boolean): void {
    this.currentState = state;
  }

  // stores the neighbours
  public setNeighbours(cells: Cell[]): void {
    this.neighbours = cells;
  }

  // applies the four rules
  public determineNext(): void {
    const total = this.neighbours.filter((n) => n.getState()).length;
    if (this.currentState && total < 2) {
      this.nextState = false; // rule 1
    } else if (this.currentState && total <= 3) {
      this.nextState = true; // rule 2
    } else if (this.currentState) {
      this.nextState = false; // rule 3
    } else {
      this.nextState = total === 3; // rule 4
    }
  }

  // moves to the next generation
  public moveOn(): void {
    this.currentState = this.nextState;
  }
}
