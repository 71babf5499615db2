// ===== CELL =====
export class Cell {
  private stateNow = false;
  private stateNext = false;
  private neighbourArray: Cell[] = [];

  getNow() { return this.stateNow; }
  setNow(s: boolean) { this.stateNow = s; }
  storeNeighbour(n: Cell) { this.neighbourArray.push(n); }

  // ----- rules -----
  workOutNext() {
    let alive = 0;
    this.neighbourArray.forEach(function (n) {
      if (n.getNow()) alive++;
    });
    this.stateNext = alive === 3 || (alive === 2 && this.stateNow);
  }
  goToNext() { this.stateNow = this.stateNext; }
}
