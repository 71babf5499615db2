/**
 * One square of the board.
 */
export class Cell {
  private currentlyAlive: boolean;
  private aliveNextTurn: boolean;
  private neighbours: Cell[];

  /**
   * @param alive whether the cell starts alive
   */
  constructor(alive: boolean) {
    this.currentlyAlive = alive;
    this.aliveNextTurn = alive;
    this.neighbours = [];
  }

  /** @returns true if alive */
  isAlive(): boolean {
    return this.currentlyAlive;
  }

  /** @param alive the new state */
  setAlive(alive: boolean): void {
    this.currentlyAlive = alive;
  }

  /** @param neighbour a cell next to this one */
  addNeighbour(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  /** Works out the next state. */
  determineNextState(): void {
    let liveOnes = 0;
    for (let index = 0; index < this.neighbours.length; index++) {
      if (this.neighbours[index].isAlive()) {
        liveOnes++;
      }
    }
    if (this.currentlyAlive) {
      this.aliveNextTurn = liveOnes >= 2 && liveOnes < 3;
    } else {
      this.aliveNextTurn = liveOnes === 3;
    }
  }

  /** Switches to the next state. */
  update(): void {
    this.currentlyAlive = this.aliveNextTurn;
  }
}
