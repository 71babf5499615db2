// didnt end up needing this
export class Cell {
  private alive = false;
  private next = false;
  private neighbours: Cell[] = [];

  isAlive() {
    return this.alive;
  }
}
