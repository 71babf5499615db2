export class Cell {
  private cur = false;
  private nxt = false;
  private links: Cell[] = [];

  // both ways at once
  join(other: Cell): void {
    this.links.push(other);
    other.links.push(this);
  }

  get(): boolean {
    return this.cur;
  }

  set(v: boolean): void {
    this.cur = v;
  }

  phase1(): void {
    let s = 0;
    for (const l of this.links) if (l.cur) s++;
    this.nxt = s == 3 || (s == 2 && this.cur);
  }

  phase2(): void {
    this.cur = this.nxt;
  }

  toString(): string {
    return this.cur ? '#' : '.';
  }
}
