export class Cell {
  private cur = false;
  private nxt = false;
  private adj: Cell[] = [];

  get value(): boolean {
    return this.cur;
  }

  set value(v: boolean) {
    this.cur = v;
  }

  setAdj(list: Cell[]) {
    this.adj = list;
  }

  calc() {
    const n = this.adj.filter((a) => a.value).length;
    if (this.cur) {
      if (n <= 2 || n > 3) {
        this.nxt = false;
      } else {
        this.nxt = true;
      }
    } else {
      this.nxt = n == 3;
    }
  }

  tick() {
    this.cur = this.nxt;
  }
}
