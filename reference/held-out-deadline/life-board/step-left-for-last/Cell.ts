/**
 * One square of the board. You choose its constructor and its methods.
 *
 * It needs three private fields: its current state, its next state, and an array of its neighbours.
 */
export class Cell {
  private currentState = false;
  private nextState = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.currentState;
  }

  setAlive(alive: boolean): void {
    this.currentState = alive;
  }

  addNeighbour(cell: Cell): void {
    this.neighbours.push(cell);
  }

  computeNext(): void {
    let liveCount = 0;
    this.neighbours.forEach((cell) => {
      if (cell.isAlive()) liveCount++;
    });
    if (liveCount === 3) this.nextState = true;
    else if (liveCount === 2) this.nextState = this.currentState;
    else this.nextState = false;
  }

  applyNext(): void {
    this.currentState = this.nextState;
  }
}
