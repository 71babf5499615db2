export class Cell {
  private st = false;
  private st_new = false;
  private nb: Cell[] = [];

  getSt() {
    return this.st;
  }
  setSt(val) {
    this.st = val;
  }
  pushNb(cell: Cell) {
    this.nb.push(cell);
  }
  calcSt() {
    var counter = 0;
    for (var i = 0; i < this.nb.length; i++) {
      if (this.nb[i].getSt() === true) counter++;
    }
    //console.log("counter is " + counter);
    if (this.st === true && counter < 2) this.st_new = false;
    else if (this.st === true && counter > 3) this.st_new = false;
    else if (this.st === false && counter !== 3) this.st_new = false;
    else this.st_new = true;
  }
  copySt() {
    this.st = this.st_new;
  }
}
