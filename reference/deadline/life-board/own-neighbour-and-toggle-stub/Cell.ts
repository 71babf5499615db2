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
  countNbrs() {
    let k = 0;
    for (let n of this.nbrs) {
      if (n.state) k++;
    }
    return k;
  }
  step1() {
    let k = this.countNbrs();
    if (k == 3) this.nextState = true;
    else if (k == 2 && this.state) this.nextState = true;
    else this.nextState = false;
  }
  step2() {
    this.state = this.nextState;
  }
}
