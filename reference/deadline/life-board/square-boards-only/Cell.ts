export class Cell {
  private v = false;
  private nv = false;
  private adj: Cell[] = [];

  val(): boolean { return this.v; }
  setVal(v: boolean) { this.v = v; }
  pushAdj(c: Cell) { this.adj.push(c); }

  pre() {
    const k = this.adj.filter(c => c.val()).length;
    if (k === 2 || k === 3) {
      this.nv = true;
    } else {
      this.nv = false;
    }
  }

  post() { this.v = this.nv; }
}
