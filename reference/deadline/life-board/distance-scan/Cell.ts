export class Cell {
  private s0 = false; // s(t)
  private s1 = false; // s(t+1)
  private N: Cell[] = []; // the neighbourhood

  include(c: Cell): void {
    this.N.push(c);
  }

  value(): boolean {
    return this.s0;
  }

  assign(s: boolean): void {
    this.s0 = s;
  }

  // transition function
  f(): void {
    let sigma = 0;
    for (const c of this.N) sigma += c.value() ? 1 : 0;
    this.s1 = this.s0 ? Math.abs(sigma - 2.5) < 1 : sigma === 3;
  }

  shift(): void {
    this.s0 = this.s1;
  }
}
