export class Cell {
  private lit: boolean;
  private litNext: boolean;
  private links: Cell[] = [];

  constructor(lit: boolean = false) {
    this.lit = lit;
    this.litNext = lit;
  }

  /* Being neighbours goes both ways, so do both at once */
  static pair(one: Cell, two: Cell): void {
    one.links.push(two);
    two.links.push(one);
  }

  isLit(): Boolean {
    return this.lit;
  }

  setLit(lit: boolean): void {
    this.lit = lit;
  }

  ready(): void {
    let litLinks = 0;
    for (const link of this.links) {
      if (link.lit) litLinks++;
    }
    const minimum = this.lit ? 2 : 3;
    this.litNext = litLinks >= minimum && litLinks <= 3;
  }

  go(): void {
    this.lit = this.litNext;
  }
}
