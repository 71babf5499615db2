export class Cell {
  private isCurrentlyAlive = false;
  private isAliveInNextGeneration = false;
  private listOfNeighbours: Cell[] = [];

  getIsCurrentlyAlive() {
    return this.isCurrentlyAlive;
  }

  setIsCurrentlyAlive(newValue: boolean) {
    this.isCurrentlyAlive = newValue;
  }

  addToListOfNeighbours(neighbourCell: Cell) {
    if (neighbourCell !== this) {
      this.listOfNeighbours.push(neighbourCell);
    }
  }

  calculateNextGeneration() {
    let numberOfLiveNeighbours = 0;
    for (const neighbourCell of this.listOfNeighbours) {
      if (neighbourCell.getIsCurrentlyAlive()) {
        numberOfLiveNeighbours++;
      }
    }
    this.isAliveInNextGeneration =
      numberOfLiveNeighbours === 3 ||
      (numberOfLiveNeighbours === 2 && this.isCurrentlyAlive);
  }

  moveToNextGeneration() {
    this.isCurrentlyAlive = this.isAliveInNextGeneration;
  }
}
