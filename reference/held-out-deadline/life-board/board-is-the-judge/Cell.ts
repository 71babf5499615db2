export class Cell {
  private cur: boolean = false;
  private nxt: boolean = false;
  private nbrs: Cell[] = [];

  getCur(): boolean { return this.cur; }
  setCur(b: boolean): void { this.cur = b; }
  setNxt(b: boolean): void { this.nxt = b; }
  addNbr(c: Cell): void { this.nbrs.push(c); }
  shift(): void { this.cur = this.nxt; }

  liveNbrs(): number {
    let t = 0;
    for (const c of this.nbrs) t += c.cur ? 1 : 0;
    return t;
  }
}
