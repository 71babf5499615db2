export class Cell {
  private currState = false;
  private nextState = false;
  private neighbourCells: Cell[] = [];

  public newNeighbour(cell: Cell) {
    this.neighbourCells[this.neighbourCells.length] = cell;
  }

  public checkAlive() {
    return this.currState;
  }

  public changeTo(state: boolean) {
    this.currState = state;
  }

  public toggle() {
    this.currState != this.currState;
  }

  private aliveNeighbours() {
    let amount = 0;
    for (let index = 0; index < this.neighbourCells.length; index++) {
      const element = this.neighbourCells[index];
      if (element.checkAlive()) {
        amount++;
      }
      return amount;
    }
    return amount;
  }

  public getReady() {
    const amount = this.aliveNeighbours();
    if (amount === 3) {
      this.nextState = true;
    } else if (amount === 2 && this.currState === true) {
      this.nextState = true;
    } else {
      this.nextState = false;
    }
  }

  public goNext() {
    this.currState = this.nextState;
  }
}
