export class Cell {
  private state = false;
  private newState = false;
  private others: Cell[] = [];
  private tag: string;

  constructor(tag: string) {
    this.tag = tag;
  }

  add(c: Cell) {
    // console.log(this.tag + " gets " + c.tag);
    this.others.push(c);
  }

  get() { return this.state; }
  set(s: boolean) { this.state = s; }

  check() {
    let cnt = 0;
    this.others.forEach(o => { if (o.get()) cnt++; });
    // console.log(this.tag, cnt);
    if (cnt == 3) this.newState = true;
    else if (cnt == 2) this.newState = this.state;
    else this.newState = false;
  }

  finish() { this.state = this.newState; }
}
