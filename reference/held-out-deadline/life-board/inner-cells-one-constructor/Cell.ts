// Cell - finished
export class Cell {
  private presentState = false;
  private futureState = false;
  private neighbourCells: Cell[] = [];

  public report(): boolean {
    return this.presentState;
  }

  public overwrite(state: boolean): void {
    this.presentState = state;
  }

  public remember(neighbour: Cell): void {
    this.neighbourCells.push(neighbour);
  }

  public lookAhead(): void {
    let numberAlive = 0;
    for (const neighbour of this.neighbourCells) {
      if (neighbour.report()) {
        numberAlive += 1;
      }
    }
    if (numberAlive <= 1 || numberAlive >= 4) {
      this.futureState = false;
    } else if (numberAlive === 3) {
      this.futureState = true;
    } else {
      this.futureState = this.presentState;
    }
  }

  public stepAhead(): void {
    this.presentState = this.futureState;
  }
}
