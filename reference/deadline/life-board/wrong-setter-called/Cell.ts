export class Cell {
  private st: boolean;
  private nx: boolean = false;
  private nb: Cell[] = [];

  constructor(st: boolean) { this.st = st; }
  getSt(): boolean { return this.st; }
  setSt(v: boolean): void { this.st = v; }
  setNx(v: boolean): void { this.nx = v; }
  addNb(p: Cell): void { this.nb.push(p); }

  /* apply the rules */
  eval(): void {
    let cnt = 0;
    for (int i = 0; i < this.nb.length; i++) {
      if (this.nb[i].getSt()) cnt++;
    }
    this.nx = (cnt == 3) || (cnt == 2 && this.st);
  }
  latch(): void { this.st = this.nx; }
}
