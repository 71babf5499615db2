export class Cell {
  private now: boolean = false;
  private after: boolean = false;
  private beside: Cell[] = [];

  putBeside(c: Cell) {
    this.beside.push(c);
  }

  getNow() {
    return this.now;
  }

  setNow(x: boolean) {
    this.now = x;
  }

  findAfter() {
    let c = 0;
    for (let k = 0; k < this.beside.length; k++) {
      if (this.beside[k].getNow()) c++;
    }
    let result = false;
    if (this.now) {
      result = c == 2 || c == 3;
    } else {
      let result = c == 3;
    }
    this.after = result;
  }

  becomeAfter() {
    this.now = this.after;
  }
}
