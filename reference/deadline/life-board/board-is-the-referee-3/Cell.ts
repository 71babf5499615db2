export class Cell {
  private cur: boolean = false;
  private nxt: boolean = false;
  private nbrs: Cell[] = [];

  getCur() { return this.cur; }
  setCur(v: boolean) { this.cur = v; }
  getNxt() { return this.nxt; }
  setNxt(v: boolean) { this.nxt = v; }
  getNbrs() { return this.nbrs; }
  setNbrs(v: Cell[]) { this.nbrs = v; }
}
