export class Cell {
  private s0 = false; // state at time t
  private s1 = false; // state at time t+1
  private N: Cell[] = []; // neighbourhood

  include(q: Cell): void {
    this.N[this.N.length] = q;
  }

  value(): boolean {
    return this.s0;
  }

  define(v: boolean): void {
    this.s0 = v;
  }

  f(): void {
    let sigma = 0;
    for (const q of this.N) sigma += +q.s0;
    const S = this.s0 && 2 <= sigma && sigma <= 3;
    const B = !this.s0 && sigma === 3;
    this.s1 = S || B;
  }

  shift(): void {
    this.s0 = this.s1;
  }
}
