export class Cell {
  private isCurrentlyAlive: boolean = false;
  private willBeAliveNextTurn: boolean = false;
  private listOfNeighbours: Cell[] = [];
  private numberOfLiveNeighbours: number = 0;

  addCellToNeighbours(cellToAdd: Cell): void {
    this.listOfNeighbours.push(cellToAdd);
  }

  checkIfAlive(): boolean {
    return this.isCurrentlyAlive;
  }

  changeAliveTo(newValue: boolean): void {
    this.isCurrentlyAlive = newValue;
  }

  private countTheLiveNeighbours(): void {
    for (const oneNeighbour of this.listOfNeighbours) {
      if (oneNeighbour.checkIfAlive()) {
        this.numberOfLiveNeighbours++;
      }
    }
  }

  figureOutNextTurn(): void {
    this.countTheLiveNeighbours();
    if (this.numberOfLiveNeighbours === 3) {
      this.willBeAliveNextTurn = true;
    } else if (this.numberOfLiveNeighbours === 2 && this.isCurrentlyAlive) {
      this.willBeAliveNextTurn = true;
    } else {
      this.willBeAliveNextTurn = false;
    }
  }

  goToNextTurn(): void {
    this.isCurrentlyAlive = this.willBeAliveNextTurn;
  }
}
