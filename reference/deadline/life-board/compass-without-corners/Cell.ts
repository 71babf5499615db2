export class Cell {
  private currentState = false;
  private nextState = false;
  private neighbourCells: Cell[] = [];

  live(): void {
    this.currentState = true;
  }

  die(): void {
    this.currentState = false;
  }

  isLive(): boolean {
    return this.currentState;
  }

  addNeighbourCell(cell: Cell): void {
    this.neighbourCells.push(cell);
  }

  countLiveNeighbours(): number {
    let result = 0;
    for (const cell of this.neighbourCells) {
      if (cell.isLive()) {
        result++;
      }
    }
    return result;
  }

  determineNextState(): void {
    const liveNeighbours = countLiveNeighbours();
    if (this.currentState) {
      this.nextState = liveNeighbours === 2 || liveNeighbours === 3;
    } else {
      this.nextState = liveNeighbours === 3;
    }
  }

  enterNextState(): void {
    this.currentState = this.nextState;
  }
}
