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

  findNextState(): void {
    const living = this.countLiving();
    const lonely = living < 2;
    const crowded = living > 3;
    if (lonely || crowded) {
      this.nextState = false;
    } else if (living === 3) {
      this.nextState = true;
    } else {
      this.nextState = this.currentState;
    }
  }

  useNextState(): void {
    this.currentState = this.nextState;
  }

  toString(): string {
    return this.currentState ? '#' : '.';
  }
}
