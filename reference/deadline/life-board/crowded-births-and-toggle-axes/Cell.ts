/**
 * One square of the board. You choose its constructor and its methods.
 *
 * It needs three private fields: its current state, its next state, and an array of its neighbours.
 */
export class Cell {
  private currentState: boolean = false;
  private nextState: boolean = false;
  private neighbours: Cell[] = [];

  getCurrentState(): boolean {
    return this.currentState;
  }

  setCurrentState(state: boolean): void {
    this.currentState = state;
  }

  addNeighbour(cell: Cell): void {
    this.neighbours.push(cell);
  }

  countAlive(): number {
    let count = 0;
    for (let i = 0; i < this.neighbours.length; i++) {
      if (this.neighbours[i].getCurrentState()) {
        count++;
      }
    }
    return count;
  }

  findNextState(): void {
    const count = this.countAlive();
    if (this.currentState) {
      this.nextState = count === 2 || count === 3;
    } else {
      // needs three to come alive
      this.nextState = count >= 3;
    }
  }

  updateState(): void {
    this.currentState = this.nextState;
  }
}
