export class Cell {
  private a: boolean = false; // alive
  private b: boolean = false; // alive next time
  private others: Cell[] = [];

  know(o: Cell) {
    this.others[this.others.length] = o;
  }
  alive() {
    return this.a;
  }
  set(v: boolean) {
    this.a = v;
  }
  step1() {
    let t = 0;
    for (let i = this.others.length - 1; i >= 0; i--) if (this.others[i].a) t++;
    this.b = false;
    if (t == 3) this.b = true;
    if (t == 2 && this.a) this.b = true;
  }
  step2() {
    this.a = this.b;
  }
}
