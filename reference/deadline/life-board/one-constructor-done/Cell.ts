export class Cell {
  private currState = false;
  private nextState = false;
  private nearby: Cell[] = [];

  getCurr() {
    return this.currState;
  }
  setCurr(val: boolean) {
    this.currState = val;
  }
  addNearby(cell: Cell) {
    this.nearby.push(cell);
  }

  // 2 or 3 = stay, 3 = born
  doRules() {
    let amt = 0;
    for (let cell of this.nearby) {
      if (cell.getCurr()) amt++;
    }
    if (amt == 3 || (amt == 2 && this.currState)) {
      this.nextState = true;
    } else {
      this.nextState = false;
    }
    this.currState = this.nextState;
  }

  doUpdate() {
    this.currState = this.nextState;
  }
}
