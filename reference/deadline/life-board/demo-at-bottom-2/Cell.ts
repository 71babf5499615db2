export class Cell {
  private alive: boolean = false;
  private aliveLater: boolean = false;
  private buddies: Cell[] = [];

  addBuddy(b: Cell) { this.buddies.push(b); }
  amIAlive() { return this.alive; }
  makeMe(x: boolean) { this.alive = x; }

  // the actual game of life bit!!
  doRules() {
    var count = 0;
    for (var b of this.buddies) {
      if (b.amIAlive()) { count += 1; }
    }

    if (this.alive = true) {
      this.aliveLater = count == 2 || count == 3;
    } else {
      this.aliveLater = count == 3;
    }
  }

  doUpdate() { this.alive = this.aliveLater; }
}
