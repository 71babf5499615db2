export class Cell {
  private state: boolean = false;
  private nextState: boolean = false;
  private neighbours: Cell[] = [];

  setNeighbours(list: Cell[]): void {
    this.neighbours = list;
  }

  read(): boolean {
    return this.state;
  }

  write(state: boolean): void {
    this.state = state;
  }

  think(): void {
    const n = this.neighbours.filter((x) => x.state).length;
    this.nextState = n === 3 || (this.state && n === 2);
  }

  change(): void {
    this.state = this.nextState;
  }
}
