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

  addNeighbour(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  workOutNextState(): void {
    const aliveOnes = this.neighbours.filter((neighbour) => neighbour.isAlive());
    if (aliveOnes.length === 3) {
      this.nextState = true;
    } else if (aliveOnes.length === 2 && this.currentState) {
      this.nextState = true;
    } else {
      this.nextState = false;
    }
  }

  useNextState(): void {
    this.currentState = this.nextState;
  }
}
