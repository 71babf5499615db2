export class Cell {
  private S: boolean = false;   // state
  private S2: boolean = false;  // state at t+1
  private N: Cell[] = [];       // neighbours

  val(): boolean { return this.S; }
  setVal(v: boolean) { this.S = v; }
  setN(list: Cell[]) { this.N = list; }

  compute() {
    let sum = 0;
    for (let k = 1; k < this.N.length; k++) {
      if (this.N[k].val()) {
        sum = sum + 1;
      }
    }
    switch (sum) {
      case 2:
        this.S2 = this.S;
        break;
      case 3:
        this.S2 = true;
        break;
      default:
        this.S2 = false;
    }
  }

  iterate() { this.S = this.S2; }
}
