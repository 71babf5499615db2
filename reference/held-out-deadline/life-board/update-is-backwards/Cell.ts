export class Cell {
  private val = false;
  private nextVal = false;
  private neighborList: Cell[] = [];

  getVal() {
    return this.val;
  }

  setVal(v: boolean) {
    this.val = v;
  }

  addNeighbor(n: Cell) {
    this.neighborList.push(n);
  }

  findNext() {
    let aliveOnes = this.neighborList.filter(function (n) {
      return n.getVal();
    });
    if (aliveOnes.length == 2) {
      this.nextVal = this.val;
    } else {
      this.nextVal = aliveOnes.length == 3;
    }
  }

  update() {
    this.nextVal = this.val;
  }
}
