export class Cell {
  private a: boolean = false; // alive now
  private b: boolean = false; // alive next
  private list: Cell[] = [];

  push(c: Cell): void {
    if (c !== this) this.list.push(c);
  }

  alive(): boolean {
    return this.a;
  }

  set(v: boolean): void {
    this.a = v;
  }

  rule(): void {
    let cnt: number = 0;
    for (let z = this.list.length - 1; z >= 0; z--) {
      if (this.list[z].alive()) cnt++;
    }
    if (this.a) this.b = !(cnt < 2 || cnt > 3);
    else this.b = cnt === 3;
  }

  copy(): void {
    this.a = this.b;
  }
}
