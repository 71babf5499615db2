export class Cell {
  private full = false;
  private fullAfter = false;
  private eight: Cell[] = [];

  setEight(cells: Cell[]) {
    this.eight = cells;
  }

  isFull() {
    return this.full;
  }

  fill(yes: boolean) {
    this.full = yes;
  }

  plan() {
    let score = 0;
    for (const e of this.eight) score += +e.isFull();
    this.fullAfter = score == 3 || (score == 2 && this.full);
  }

  act() {
    this.full = this.fullAfter;
  }
}
