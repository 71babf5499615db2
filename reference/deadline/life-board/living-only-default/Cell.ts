export class Cell {
  private breathing = false;
  private fate = false;
  private colony: Cell[] = [];

  join(others: Cell[]) {
    this.colony = others;
  }

  isBreathing() {
    return this.breathing;
  }

  setBreathing(yes: boolean) {
    this.breathing = yes;
    this.fate = yes;
  }

  sealFate() {
    // most of the board is empty so dont bother with those
    if (!this.breathing) return;

    const company = this.colony.filter(function (c) {
      return c.isBreathing();
    }).length;
    this.fate = company == 3 || (this.breathing && company == 2);
  }

  meetFate() {
    this.breathing = this.fate;
  }
}
