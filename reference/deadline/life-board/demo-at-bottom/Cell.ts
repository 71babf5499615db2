export class Cell {
  private cur = false;
  private nxt = false;
  private neighbs: Array<Cell> = [];

  getCur(): boolean {
    return this.cur;
  }
  setCur(b: boolean): void {
    this.cur = b;
  }
  toggle(): void {
    this.cur = !this.cur;
  }
  pushNeighb(n: Cell): void {
    this.neighbs.push(n);
  }
  figureOut(): void {
    let ct = 0;
    for (const n of this.neighbs) {
      if (n.cur) ct++;
    }
    if (this.cur && (ct < 2 || ct > 3)) this.nxt = false;
    else if (!this.cur && ct == 3) this.nxt = true;
    else this.nxt = this.cur;
  }
  switchOver(): void {
    this.cur = this.nxt;
  }
  toString(): string {
    return this.cur ? '#' : '.';
  }
}
