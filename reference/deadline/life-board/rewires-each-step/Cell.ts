export class Cell {
  private currState: boolean;
  private nextState: boolean;
  private adjList: Cell[];

  constructor(initial: boolean) {
    this.currState = initial;
    this.nextState = false;
    this.adjList = [];
  }

  get state(): boolean {
    return this.currState;
  }

  set state(value: boolean) {
    this.currState = value;
  }

  addAdj(cell: Cell): void {
    this.adjList.push(cell);
  }

  solve(): void {
    const liveAdj = this.adjList.filter((adj) => adj.state).length;
    if (this.currState && (liveAdj === 2 || liveAdj === 3)) {
      this.nextState = true;
      return;
    }
    this.nextState = !this.currState && liveAdj === 3;
  }

  shift(): void {
    this.currState = this.nextState;
  }
}
