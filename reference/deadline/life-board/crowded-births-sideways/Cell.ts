export class Cell {
  private now = false;
  private later = false;
  private around: Cell[] = [];

  meet(c: Cell) { this.around.push(c); }
  read() { return this.now; }
  write(v: boolean) { this.now = v; }

  think() {
    let living = 0;
    for (const c of this.around) if (c.read()) living += 1;

    if (this.now && (living == 2 || living == 3)) this.later = true;
    else if (!this.now && living >= 3) this.later = true;
    else this.later = false;
  }

  go() { this.now = this.later; }
}
