export class Cell {
  private state = false;
  private nextState = false;
  private neighbors: Cell[] = [];

  getState(): boolean {
    return this.state;
  }

  setState(state: boolean): void {
    this.state = state;
  }

  setNextState(state: boolean): void {
    this.nextState = state;
  }

  getNeighbors(): Cell[] {
    return this.neighbors;
  }

  setNeighbors(neighbors: Cell[]): void {
    this.neighbors = neighbors;
  }

  tick(): void {
    this.state = this.nextState;
  }
}
