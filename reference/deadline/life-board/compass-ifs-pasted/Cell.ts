// Cell class for game of life
export class Cell {
  private state: boolean = false;
  private nextState: boolean = false;
  private neighbors: Array<Cell> = new Array();

  getState(): boolean {
    return this.state;
  }
  setState(state: boolean): void {
    this.state = state;
  }
  add(cell: Cell): void {
    this.neighbors.push(cell);
  }
  findNext(): void {
    var living = 0;
    for (var n of this.neighbors) {
      if (n.getState()) {
        living = living + 1;
      }
    }
    switch (living) {
      case 2:
        this.nextState = this.state;
        break;
      case 3:
        this.nextState = true;
        break;
      default:
        this.nextState = false;
    }
  }
  useNext(): void {
    this.state = this.nextState;
  }
}
