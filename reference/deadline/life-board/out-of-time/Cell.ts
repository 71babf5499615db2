/**
 * One square of the board. You choose its constructor and its methods.
 *
 * It needs three private fields: its current state, its next state, and an array of its neighbours.
 */
export class Cell {
  private currentState: boolean;
  private nextState: boolean;
  private neighbours: Cell[];

  constructor() {
    this.currentState = false;
    this.nextState = false;
    this.neighbours = [];
  }

  isAlive(): boolean {
    return this.currentState;
  }

  setAlive(alive: boolean): void {
    this.currentState = alive;
  }

  addNeighbour(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  toggle(): void {
    if (this.currentState) {
      this.currentState = false;
    }
    if (!this.currentState) {
      this.currentState = true;
    }
  }

  computeNextState(): void {
    let liveCount = 0;
    for (const neighbour of this.neighbours) {
      if (neighbour.isAlive()) {
        liveCount++;
      }
    }
    if (this.currentState) {
      this.nextState = liveCount === 2 || liveCount === 3;
    } else {
      this.nextState = liveCount === 3;
    }
  }

  updateState(): void {
    this.currentState = this.nextState;
  }
}
