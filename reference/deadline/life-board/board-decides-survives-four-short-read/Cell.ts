export class Cell {
  private val = false;
  private newVal = false;
  private list: Cell[] = [];

  getVal() { return this.val; }
  setVal(v: boolean) { this.val = v; }
  setNewVal(v: boolean) { this.newVal = v; }
  add(c: Cell) { this.list.push(c); }
  copyOver() { this.val = this.newVal; }

  liveCount() {
    return this.list.filter(c => c.val).length;
  }
}
