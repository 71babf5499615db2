/**
 * One square of the board. You choose its constructor and its methods.
 *
 * It needs three private fields: its current state, its next state, and an array of its neighbours.
 */
export class Cell {
  private currentState: boolean;
  private nextState: boolean;
  private neighbours: Cell[] = [];

  constructor(start: boolean) {
    this.currentState = start;
    this.nextState = start;
  }

  alive(): boolean {
    return this.currentState;
  }

  flip(): void {
    this.currentState = !this.currentState;
  }

  newNeighbour(cell: Cell): void {
    this.neighbours.push(cell);
  }

  workOutNext(): void {
    const amount = this.neighbours.filter((cell) => cell.alive()).length;
    if (this.currentState) {
      this.nextState = amount > 1 && amount < 4;
    } else {
      // needs 3 to come back
      this.nextState = amount >= 3;
    }
  }

  useNext(): void {
    this.currentState = this.nextState;
  }
}
