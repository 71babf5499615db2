export class Cell {
  private cur: boolean;
  private nxt: boolean;
  private nbs: Cell[];
  constructor(start: boolean) {
    this.cur = start;
    this.nxt = start;
    this.nbs = [];
  }
  addNb(x: Cell) { this.nbs.push(x); }
  getCur() { return this.cur; }
  setCur(x: boolean) { this.cur = x; }
  step1() {
    var t = 0;
    for (var i = 0; i < this.nbs.length; i++) { if (this.nbs[i].cur) { t++; } }
    if (t < 2 || t > 3) { this.nxt = false; }
    if (t == 2) { this.nxt = this.cur; }
    if (t == 3) { this.nxt = true; }
  }
  step2() { this.cur = this.nxt; }
}
