export class Cell {
  private now = false;
  private later = false;
  private group: Cell[] = [];

  joinWith(c: Cell) { this.group.push(c); }
  isAlive() { return this.now; }
  force(b: boolean) { this.now = b; }

  toggle() {
    this.later = !this.now;
  }

  rules() {
    let alive = 0;
    for (const g of this.group) { if (g.isAlive()) { alive++; } }

    if (!this.now) {
      this.later = (alive == 3);
      return;
    }
    switch (alive) {
      case 2:
      case 3:
        this.later = true;
      default:
        this.later = false;
    }
  }

  shift() { this.now = this.later; }
}
