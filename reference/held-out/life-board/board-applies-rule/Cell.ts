export class Cell {
  private currentState = false;
  private nextState = false;
  private neighbours: Cell[] = [];

  setNeighbours(neighbours: Cell[]): void {
    this.neighbours = neighbours.slice();
  }

  getCurrent(): boolean {
    return this.currentState;
  }

  setCurrent(state: boolean): void {
    this.currentState = state;
  }

  countLiving(): number {
    let living = 0;
    for (const neighbour of this.neighbours) {
      if (neighbour.getCurrent()) {
        living++;
      }
    }
    return living;
  }

  setNext(state: boolean): void {
    this.nextState = state;
  }

  useNextState(): void {
    this.currentState = this.nextState;
  }

  toString(): string {
    return this.currentState ? '#' : '.';
  }
}
