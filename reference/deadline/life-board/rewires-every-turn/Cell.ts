export class Cell {
  private lit = false;
  private litNext = false;
  private touching: Cell[] = [];
  private label: string;

  constructor(label: string) {
    this.label = label;
  }

  touch(c: Cell) {
    this.touching.push(c);
  }

  isLit() {
    return this.lit;
  }

  setLit(lit: boolean) {
    this.lit = lit;
  }

  figureOut() {
    let k = 0;
    for (let t of this.touching) {
      if (t.isLit()) k++;
    }
    // console.log(this.label + " has " + k);
    if (k < 2 || k > 3) {
      this.litNext = false;
    } else if (k == 3) {
      this.litNext = true;
    } else {
      this.litNext = this.lit;
    }
  }

  doIt() {
    this.lit = this.litNext;
  }
}
