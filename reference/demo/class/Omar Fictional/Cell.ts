export class Cell {
  private currentState = false;
  private nextState = false;
  private neighbors: Cell[] = [];

  findNeighbors(grid: Cell[][], row: number, col: number): void {
    for (let i = row - 1; i <= row + 1; i++) {
      if (i < 0 || i >= grid.length) continue;
      for (let j = col - 1; j <= col + 1; j++) {
        if (j < 0 || j >= grid[i].length) continue;
        this.neighbors.push(grid[i][j]);
      }
    }
  }

  getCurrentState(): boolean {
    return this.currentState;
  }

  setCurrentState(state: boolean): void {
    this.currentState = state;
  }

  toggle(): void {
    this.currentState = !this.currentState;
  }

  determineNextState(): void {
    let liveCount = 0;
    for (let i = 0; i < this.neighbors.length; i++) {
      if (this.neighbors[i].currentState) liveCount++;
    }
    const survives = this.currentState && liveCount > 1 && liveCount < 4;
    const isBorn = !this.currentState && liveCount === 3;
    this.nextState = survives || isBorn;
  }

  updateState(): void {
    this.currentState = this.nextState;
  }
}
