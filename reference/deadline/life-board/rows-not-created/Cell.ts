export class Cell {
  private s = false;
  private s2 = false;
  private n: Cell[] = [];
  state() { return this.s; }
  put(b: boolean) { this.s = b; }
  neighbours() { return this.n; }
  addN(c: Cell) { this.n.push(c); }
  rules(num: number) {
    if (this.s) {
      this.s2 = num == 2 || num == 3;
    } else if (num = 3) {
      this.s2 = true;
    } else {
      this.s2 = false;
    }
  }
  upd() { this.s = this.s2; }
}
