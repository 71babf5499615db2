/**
 * One square of the board. You choose its constructor and its methods.
 */
export class Cell {
  private currentState = false;
  private nextState = false;
  private neighbours: Cell[] = [];

  read() {
    return this.currentState;
  }

  write(s: boolean) {
    this.currentState = s;
  }

  link(other: Cell) {
    this.neighbours.push(other);
  }

  private howMany() {
    return this.neighbours.reduce((sum, n) => sum + Number(n.read()), 0);
  }

  decide() {
    if (this.currentState) {
      this.nextState = this.howMany() > 1 && this.howMany() < 4;
    } else {
      this.nextState = this.howMany() > 2;
    }
  }

  commit() {
    this.currentState = this.nextState;
  }
}
