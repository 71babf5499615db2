/**
 * One square of the board. You choose its constructor and its methods.
 *
 * It needs three private fields: its current state, its next state, and an array of its neighbours.
 */
export class Cell {
  private state = false;
  private nextState = false;
  private nbrs: Cell[] = [];

  getState() {
    return this.state;
  }
  setState(s: boolean) {
    this.state = s;
  }
  addNbr(c: Cell) {
    this.nbrs.push(c);
  }
  findNext() {
    const n = this.nbrs.reduce((sum, c) => sum + (c.state ? 1 : 0), 0);
    this.nextState = this.state ? n == 2 || n == 3 : n == 3;
  }
  goNext() {
    this.state = this.nextState;
  }
}
