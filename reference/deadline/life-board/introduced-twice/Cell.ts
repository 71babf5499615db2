export class Cell {
  private lit = false;
  private litSoon = false;
  private known: Cell[] = [];

  // if I am next to you then you are next to me
  meet(other: Cell) {
    this.known.push(other);
    other.known.push(this);
  }
  isLit() { return this.lit; }
  light(yes: boolean) { this.lit = yes; }
  look() {
    switch (this.known.filter(k => k.lit).length) {
      case 2: this.litSoon = this.lit; break;
      case 3: this.litSoon = true; break;
      default: this.litSoon = false;
    }
  }
  change() { this.lit = this.litSoon; }
}
