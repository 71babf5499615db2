export class Cell {
  private now: boolean;
  private later: boolean;
  private around: Cell[];

  constructor(start: boolean) {
    this.now = start;
    this.later = start;
    this.around = [];
  }

  get value() { return this.now; }
  set value(v: boolean) { this.now = v; }

  link(other: Cell) { this.around.push(other); }

  prepare() {
    const total = this.around.reduce((sum, n) => sum + (n.value ? 1 : 0), 0);
    this.later = total === 3 || (this.now && total === 2);
  }

  commit() { this.now = this.later; }
}
