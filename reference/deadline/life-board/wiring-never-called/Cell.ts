export class Cell {
  private stateNow: boolean;
  private stateNext: boolean;
  private neighborCells: Cell[];

  constructor(initial: boolean) {
    this.stateNow = initial;
    this.stateNext = initial;
    this.neighborCells = [];
  }

  public addNeighborCell(neighborCell: Cell): void {
    this.neighborCells.push(neighborCell);
  }

  public getStateNow(): boolean {
    return this.stateNow;
  }

  public setStateNow(stateNow: boolean): void {
    this.stateNow = stateNow;
  }

  public countLiveNeighbors(): number {
    let liveNeighbors = 0;
    for (let index = 0; index < this.neighborCells.length; index++) {
      if (this.neighborCells[index].getStateNow()) {
        liveNeighbors++;
      }
    }
    return liveNeighbors;
  }

  public calculateStateNext(): void {
    const liveNeighbors = this.countLiveNeighbors();
    this.stateNext = liveNeighbors === 3 || (liveNeighbors === 2 && this.stateNow === true);
  }

  public applyStateNext(): void {
    this.stateNow = this.stateNext;
  }
}
