export class Cell {
  private state = false;
  private next = false;
  private neighbours: Cell[] = [];

  // didnt end up needing this
  isAlive() {
    return this.state;
  }
}
