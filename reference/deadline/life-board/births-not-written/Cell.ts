export class Cell {
  private curr = false;
  private nxt = false;
  private buddies: Cell[] = [];

  addBuddy(b: Cell) { this.buddies.push(b); }
  val() { return this.curr; }
  setVal(v: boolean) { this.curr = this.nxt = v; }

  figureOut() {
    let howMany = 0;
    for (const b of this.buddies) {
      if (b.val()) howMany++;
    }
    if (this.curr) {
      this.nxt = howMany == 2 || howMany == 3;
    } else {
      // dead ones go here
    }
  }

  doIt() { this.curr = this.nxt; }
}
