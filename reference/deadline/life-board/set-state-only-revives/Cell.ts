// s = state at time t, t1 = state at time t+1, N = neighbourhood
export class Cell {
  private s = false;
  private t1 = false;
  private N: Cell[] = [];

  value(): boolean { return this.s; }
  birth(): void { this.s = true; }
  negate(): void { this.s = !this.s; }
  adjoin(c: Cell): void { this.N.push(c); }

  f(): void {
    const k = this.N.filter(c => c.s).length;
    if (this.s) {
      this.t1 = 2 <= k <= 3;
    } else {
      this.t1 = k === 3;
    }
  }

  advance(): void { this.s = this.t1; }
}
