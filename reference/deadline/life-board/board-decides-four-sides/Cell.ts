export class Cell {
  private currentState: boolean = false;
  private nextState: boolean = false;
  private neighbors: Cell[] = [];

  getCurrentState(): boolean {
    return this.currentState;
  }
  setCurrentState(currentState: boolean): void {
    this.currentState = currentState;
  }
  getNextState(): boolean {
    return this.nextState;
  }
  setNextState(nextState: boolean): void {
    this.nextState = nextState;
  }
  getNeighbors(): Cell[] {
    return this.neighbors;
  }
  setNeighbors(neighbors: Cell[]): void {
    this.neighbors = neighbors;
  }
}
