// Cell class for game of life
export class Cell {
  private now: boolean = false;
  private later: boolean = false;
  private around: Cell[] = [];

  public living(): boolean {
    return this.now;
  }

  public set(b: boolean) {
    this.now = b;
  }

  public flip() {
    if (this.now == true) {
      this.now = false;
    }
    if (this.now == false) {
      this.now = true;
    }
  }

  public link(c: Cell) {
    this.around.push(c);
  }

  public think() {
    let n = 0;
    for (const c of this.around) {
      if (c.living()) n++;
    }
    // underpopulation, overpopulation, reproduction
    if (n < 2) this.later = false;
    else if (n > 3) this.later = false;
    else if (n == 3) this.later = true;
    else this.later = this.now;
  }

  public change() {
    this.now = this.later;
  }
}
