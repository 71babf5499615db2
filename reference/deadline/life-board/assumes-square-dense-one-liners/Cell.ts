export class Cell {
  private s = false; private ns = false; private ns8: Cell[] = [];
  get(): boolean { return this.s; }
  set(v: boolean): void { this.s = v; }
  add(c: Cell): void { this.ns8.push(c); }
  pre(): void {
    const n = this.ns8.filter(c => c.s).length;
    if (this.s) this.ns = n > 2 && n < 4;
    else this.ns = n === 3;
  }
  post(): void { this.s = this.ns; }
}
