export class Cell {
  private curr : boolean = false;
  private next : boolean = false;
  private neigh : Cell[] = [];

  addNeigh(c : Cell) {
    this.neigh.push(c);
  }

  getCurr() {
    return this.curr;
  }

  setCurr(b : boolean) {
    this.curr = b;
  }

  findNext() {
    var sum = 0;
    for (var i = 0; i < this.neigh.length; i++) {
      if (this.neigh[i].getCurr()) sum++;
    }
    //console.log("sum is " + sum);
    if (this.curr) {
      if (sum == 2 || sum == 3) this.next = true;
      else this.next = false;
    }
    else {
      if (sum = 3) this.next = true;
      else this.next = false;
    }
  }

  swap() {
    this.curr = this.next;
  }
}
