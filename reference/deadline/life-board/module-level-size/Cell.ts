export class Cell {
  private cur: boolean;
  private nxt: boolean;
  private adj: Cell[];
  constructor(v: boolean) {
    this.cur = v;
    this.nxt = v;
    this.adj = [];
  }
  val() { return this.cur; }
  put(v: boolean) { this.cur = v; }
  join(o: Cell) { this.adj[this.adj.length] = o; }
  calc() {
    var t = 0;
    for (var i in this.adj) if (this.adj[i].cur) t++;
    if (t == 3) this.nxt = true;
    else if (t == 2 && this.cur) this.nxt = true;
    else this.nxt = false;
  }
  upd() { this.cur = this.nxt; }
}
