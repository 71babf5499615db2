export class Cell {
  private a: boolean = false;   // alive
  private b: boolean = false;   // alive next time
  private list: Cell[] = [];    // neighbours

  get(): boolean {
    return this.a;
  }

  put(v: boolean): void {
    this.a = v;
  }

  add(c: Cell): void {
    this.list.push(c);
  }

  calc(): void {
    let t = 0;
    let p = 0;
    while (p < this.list.length) {
      if (this.list[p].get()) {
        t = t + 1;
      }
      p = p + 1;
    }
    if (this.a == true) {
      this.b = t == 2 || t == 3;
    }
    if (this.a == false) {
      this.b = t == 2;
    }
  }

  copy(): void {
    this.a = this.b;
  }
}
