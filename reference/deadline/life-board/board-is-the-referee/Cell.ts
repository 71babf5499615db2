export class Cell {
  private state: boolean;
  private nextState: boolean = false;
  private neighborList: Cell[] = [];

  constructor(state: boolean) {
    this.state = state;
  }

  getState(): boolean {
    return this.state;
  }
  setState(s: boolean): void {
    this.state = s;
  }
  setNext(s: boolean): void {
    this.nextState = s;
  }
  getNeighbors(): Cell[] {
    return this.neighborList;
  }
  addNeighbor(n: Cell): void {
    this.neighborList.push(n);
  }
  advance(): void {
    this.state = this.nextState;
  }
}
