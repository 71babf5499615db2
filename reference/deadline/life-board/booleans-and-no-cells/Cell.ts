// didnt end up needing this
export class Cell {
  private state = false;
  private nextState = false;
  private neighbours: Cell[] = [];

  isAlive() {
    return this.state;
  }
}
