export class Cell {
  private cur: boolean;
  private nxt = false;
  private ns: Cell[] = [];

  constructor(cur = false) { this.cur = cur; }

  getCur() { return this.cur; }
  setCur(v: boolean) { this.cur = v; }
  setNxt(v: boolean) { this.nxt = v; }
  addN(c: Cell) { this.ns.push(c); }
  liveNs() { return this.ns.filter(n => n.cur).length; }
  swap() { this.cur = this.nxt; }
}
