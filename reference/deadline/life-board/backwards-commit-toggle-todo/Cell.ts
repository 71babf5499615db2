export class Cell {
  private curState = false;
  private nxtState = false;
  private neighs: Cell[] = [];

  alive() {
    return this.curState;
  }
  setTo(s: boolean) {
    this.curState = s;
  }
  giveNeigh(n: Cell) {
    this.neighs = this.neighs.concat(n);
  }
  workOutNext() {
    let cnt = 0;
    for (let n of this.neighs) if (n.alive()) cnt++;
    //console.log("cnt", cnt);
    if (cnt > 3 || cnt < 2) {
      this.nxtState = false;
    } else if (cnt == 3) {
      this.nxtState = true;
    } else {
      this.nxtState = this.curState;
    }
    //console.log(this.curState, "->", this.nxtState);
  }
  goToNext() {
    this.nxtState = this.curState;
  }
}
