/**
 * One square of the board.
 */
export class Cell {
  private currentState = false;
  private nextState = false;
  private neighbours: Cell[] = [];

  /** true when alive */
  public status(): boolean {
    return this.currentState;
  }

  public assign(state: boolean): void {
    this.currentState = state;
  }

  /** makes both cells neighbours of each other */
  public pairWith(other: Cell): void {
    this.neighbours.push(other);
    other.neighbours.push(this);
  }

  public evaluate(): void {
    const alive = this.neighbours.filter((n) => n.status());
    this.nextState = alive.length === 3 || (alive.length === 2 && this.currentState);
  }

  public finish(): void {
    this.currentState = this.nextState;
  }
}
